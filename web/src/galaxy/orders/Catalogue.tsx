import { type KeyboardEvent, useState } from 'react';
import { type Building, BUILDINGS, type Order, type Planet } from '../../api/types.js';
import { ErrorMessage } from '../../ui/ErrorMessage.js';
import { Dialog } from '../../ui/Dialog.js';
import { NumberField } from '../../ui/fields.js';
import { Icon } from '../../ui/Icon.js';
import { Meter } from '../../ui/Meter.js';
import { useAction } from '../../ui/useAction.js';
import { capitalised, figure, times } from '../../ui/words.js';
import { useGalaxy } from '../GalaxyContext.js';
import { CatalogueRow } from './CatalogueRow.js';
import { usePlanetDetail } from './usePlanetDetail.js';

const FIGURES = ['attack', 'defence', 'endurance', 'speed'] as const;
type Column = (typeof FIGURES)[number] | 'materials';

const MOST_AT_ONCE = 99;

const PURPOSES: Record<Building, string> = {
  mine: 'Supplies materials. Needs a deposit.',
  factory: 'Builds faster, and makes ships.',
  defence: 'Fights, and boosts defending ships.',
};

/** Moves the focus between rows with the up and down arrow keys. */
function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = Array.from(event.currentTarget.querySelectorAll<HTMLElement>('tbody button'));
  buttons.at((buttons.findIndex((each) => each === event.target) + step) % buttons.length)?.focus();
}

/** Lists names in order, and counts those that repeat, as in "Mine, then 4 × Dart". */
function listRuns(names: string[]): string {
  const starts = [...names.keys()].filter((index) => names[index] !== names[index - 1]);
  return starts
    .map((start, run) => times((starts[run + 1] ?? names.length) - start, names[start] ?? ''))
    .join(', then ');
}

export function Catalogue({ planet, onClose }: { planet: Planet; onClose: () => void }) {
  const { session, galaxy } = useGalaxy();
  const { free } = galaxy.factions[galaxy.you].materials;
  const { id: planetId, project, queue } = planet;
  const [sortedBy, sortBy] = useState<Column>('materials');
  const detail = usePlanetDetail(planet);
  const [typed, setTyped] = useState<number | undefined>(1);
  const amount = typed ?? 1;
  const optionOf = (item: string) => detail.data?.buildOptions.find((each) => each.item === item);
  function orderItem(item: string) {
    // An item that can start now goes ahead of a blocked queue.
    const goesAhead = planet.queueBlockedBy && optionOf(item)?.canStart && !session.isOrdering;
    const order = { type: 'build', planetId, item, queue: true } as const;
    return session.order({ ...order, queue: !goesAhead }, ...Array<Order>(amount - 1).fill(order));
  }
  const build = useAction(orderItem, { repeatable: true });

  const { ships } = session.rules;
  const sign = sortedBy === 'materials' ? 1 : -1;
  const builds = [...(project ? [project] : []), ...queue].map(({ item }) => session.nameOf(item));
  const state = planet.queueBlockedBy ? 'Blocked' : 'Under way';
  const rowOf = (item: string) => ({
    name: session.nameOf(item),
    option: optionOf(item),
    amount,
    onBuild: () => build.run(item),
  });

  return (
    <Dialog title={`Build on ${planet.name}`} shape="wide" onClose={onClose}>
      <div className="row catalogue-head">
        <span>
          <Icon name="mine" /> <b>{figure(free)}</b> materials free
        </span>
        <NumberField
          label="How many"
          min={1}
          max={MOST_AT_ONCE}
          value={typed}
          onChange={(n) =>
            setTyped(n ? Math.max(1, Math.min(MOST_AT_ONCE, Math.floor(n))) : undefined)
          }
          onFocus={(event) => event.target.select()}
        />
        <small className="clipped under-way" role="status">
          {builds.length > 0 ? `${state}: ${listRuns(builds)}` : 'Nothing is being built.'}
        </small>
      </div>
      <ErrorMessage error={build.error ?? detail.error} />
      <div className="catalogue" onKeyDown={moveFocus}>
        <table>
          <thead>
            <tr>
              <th>Item</th>
              {(['materials', ...FIGURES] as const).map((column) => (
                <th
                  key={column}
                  aria-sort={column !== sortedBy ? 'none' : sign > 0 ? 'ascending' : 'descending'}
                >
                  <button type="button" onClick={() => sortBy(column)}>
                    {capitalised(column)}
                  </button>
                </th>
              ))}
              <th>Cycles</th>
              <th>Order</th>
            </tr>
          </thead>
          <tbody>
            {BUILDINGS.map((building) => (
              <CatalogueRow key={building} icon={building} {...rowOf(building)}>
                <td colSpan={FIGURES.length} className="purpose">
                  {PURPOSES[building]}
                </td>
              </CatalogueRow>
            ))}
            {ships
              .toSorted((a, b) => sign * (a[sortedBy] - b[sortedBy]))
              .map((ship) => (
                <CatalogueRow key={ship.id} icon="ship" {...rowOf(ship.id)}>
                  {FIGURES.map((name) => (
                    <td key={name} data-label={name}>
                      {figure(ship[name])}
                      <Meter share={ship[name] / Math.max(...ships.map((each) => each[name]))} />
                    </td>
                  ))}
                </CatalogueRow>
              ))}
          </tbody>
        </table>
      </div>
    </Dialog>
  );
}
