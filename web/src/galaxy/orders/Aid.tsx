import { useState } from 'react';
import type { Planet } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Slider, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { attempt } from '../../ui/notices.js';
import { count, figure, percent } from '../../ui/words.js';
import { enemyOf } from '../facts.js';
import { LoyaltyBar } from '../panel/LoyaltyBar.js';
import { useBridge } from '../useBridge.js';

/** G18. */
const OWNERSHIP_PERCENT = 75;

/** G20: each material moves one unit a cycle, against whatever the enemy sends. */
function prospectOf(planet: Planet, loyalty: number, net: number, until: number): string {
  if (net <= 0) return 'At this rate its loyalty to you will not rise.';
  const takesOver = loyalty <= OWNERSHIP_PERCENT && until > OWNERSHIP_PERCENT;
  const goal = takesOver ? OWNERSHIP_PERCENT : until;
  if (goal < loyalty || loyalty === 100) return `It is already ${percent(loyalty)} loyal to you.`;
  const units = ((goal - loyalty) / 100) * planet.loyalty.totalUnits;
  const wait = count(Math.floor(units / net) + 1, 'cycle');
  return `At this rate it ${takesOver ? 'passes' : 'reaches'} ${goal}% in about ${wait}.`;
}

export function Aid({ planet, onClose }: { planet: Planet; onClose: () => void }) {
  const { table, galaxy } = useBridge();
  const { you } = galaxy;
  const standing = planet.aid[you];
  const most = Math.max(0, galaxy.factions[you].materials.free) + standing;
  const [typed, setTyped] = useState(String(standing || Math.min(200, most)));
  const [untilPercent, setUntil] = useState(planet.aidUntilPercent[you]);
  const materials = Number(typed);
  const rival = planet.aid[enemyOf(you)];

  const give = (amount: number) =>
    table.order({ type: 'aid', planetId: planet.id, materials: amount, untilPercent });
  const stop = <Button onClick={() => attempt(give(0).then(onClose))}>End the aid</Button>;

  return (
    <Dialog title={`Aid to ${planet.name}`} onClose={onClose}>
      <Form
        submit="Send aid"
        action={() => give(materials)}
        onDone={onClose}
        extra={standing > 0 && stop}
      >
        <LoyaltyBar planet={planet} you={you} />
        <p className="dim">
          It is {percent(planet.loyalty[you])} loyal to you. Aid ties materials up while it lasts,
          and frees them when it ends. {rival > 0 && `The enemy sends ${figure(rival)}.`}
        </p>
        <div className="columns">
          <TextField
            label="Materials"
            type="number"
            min={0}
            required
            value={typed}
            onChange={setTyped}
            onFocus={(event) => event.target.select()}
            data-first
          />
          <Slider
            label={`Out of ${figure(most)} at hand`}
            shown={figure(materials)}
            max={most}
            value={materials}
            onChange={(amount) => setTyped(String(amount))}
          />
        </div>
        <Slider
          label="Stop at a loyalty of"
          shown={percent(untilPercent)}
          value={untilPercent}
          onChange={setUntil}
        />
        <p className="advice">
          {prospectOf(planet, planet.loyalty[you], materials - rival, untilPercent)}
        </p>
      </Form>
    </Dialog>
  );
}
