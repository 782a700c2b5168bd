import { useState } from 'react';
import type { Planet } from '../../api/types.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Slider, TextField } from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { figure, percent } from '../../ui/words.js';
import { AidForecast } from '../forecast/AidForecast.js';
import { useGalaxy } from '../GalaxyContext.js';
import { FarAidNote } from '../panel/FarAidNote.js';
import { LoyaltyBar } from '../panel/LoyaltyBar.js';
import { aidText, aidToMatch, enemyOf, mostAidFor } from '../selectors.js';

/** The dialog proposes this much more than it takes to match the enemy. */
const USUAL_LEAD = 200;

interface Props {
  planet: Planet;
  /** The amount to propose instead of the usual one. */
  materials?: number;
  onClose: () => void;
}

export function Aid({ planet, materials: proposed, onClose }: Props) {
  const { session, galaxy } = useGalaxy();
  const { you } = galaxy;
  const standing = planet.aid[you];
  const enemy = enemyOf(you);
  const matching = aidToMatch(planet, you);
  const most = mostAidFor(galaxy, planet);
  const usual = standing > matching ? standing : matching + USUAL_LEAD;
  const [typed, setTyped] = useState(String(Math.min(proposed ?? usual, most)));
  const [untilPercent, setUntil] = useState(planet.aidUntilPercent[you]);
  const title = `Aid to ${planet.name}`;

  if (most === 0) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p className="advice">
          No materials are free to send. Build mines, or free some: end other aid, cancel a build or
          scrap ships.
        </p>
      </Dialog>
    );
  }

  const materials = Number(typed);
  const order = { type: 'aid', planetId: planet.id, materials, untilPercent } as const;
  const possible = Number.isInteger(materials) && materials > 0 && materials <= most;
  const end = () => session.order({ ...order, materials: 0 }).then(onClose);

  return (
    <Dialog title={title} onClose={onClose}>
      <Form
        submit="Send aid"
        action={() => session.order(order)}
        onDone={onClose}
        extra={standing > 0 && <Button action={end}>End the aid</Button>}
      >
        <LoyaltyBar planet={planet} you={you} />
        <p className="dim">
          It is {percent(planet.loyalty[you])} loyal to you. Aid ties materials up while it lasts,
          and frees them when it ends.{' '}
          {planet.aid[enemy] > 0 && `The enemy sends ${aidText(planet, enemy)}. `}
          {matching !== planet.aid[enemy] && `It takes ${figure(matching)} to match that.`}
        </p>
        <FarAidNote planet={planet} />
        <div className="columns">
          <TextField
            label="Materials"
            type="number"
            min={1}
            required
            value={typed}
            onChange={setTyped}
            onFocus={(event) => event.target.select()}
            data-first
          />
          <Slider
            label={`Out of ${figure(most)}`}
            shown={figure(materials)}
            min={1}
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
        {possible ? (
          <AidForecast planet={planet} order={order} />
        ) : (
          <p className="forecast advice">Choose a whole amount from 1 to {figure(most)}.</p>
        )}
      </Form>
    </Dialog>
  );
}
