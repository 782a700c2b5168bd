import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { type KeyboardEvent, useState } from 'react';
import { type Building, BUILDINGS, type Planet } from '../../api/types.js';
import { Complaint } from '../../ui/Complaint.js';
import { Dialog } from '../../ui/Dialog.js';
import { Icon } from '../../ui/Icon.js';
import { Meter } from '../../ui/Meter.js';
import { capitalised, figure } from '../../ui/words.js';
import { useBridge } from '../useBridge.js';
import { CatalogueRow } from './CatalogueRow.js';

const FIGURES = ['attack', 'defence', 'endurance', 'speed'] as const;
type Column = (typeof FIGURES)[number] | 'materials';

const PURPOSES: Record<Building, string> = {
  mine: 'Supplies materials. Needs a deposit.',
  factory: 'Builds faster, and makes ships.',
  defence: 'Fights, and boosts defending ships.',
};

/** The up and down arrows go from row to row. */
function roam(event: KeyboardEvent<HTMLElement>) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = Array.from(event.currentTarget.querySelectorAll<HTMLElement>('tbody button'));
  buttons.at((buttons.findIndex((each) => each === event.target) + step) % buttons.length)?.focus();
}

export function Catalogue({ planet, onClose }: { planet: Planet; onClose: () => void }) {
  const { table, galaxy } = useBridge();
  const { free } = galaxy.factions[galaxy.you].materials;
  const { id: planetId, status, buildings, project, queue } = planet;
  const [sortedBy, sortBy] = useState<Column>('materials');
  const options = useQuery({
    // The key holds what the answer depends on, so a quiet cycle asks for nothing.
    queryKey: ['options', galaxy.id, planetId, status, buildings, project?.id, queue, free],
    queryFn: () => table.buildOptions(planetId),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const build = useMutation({
    mutationFn: (item: string) => table.order({ type: 'build', planetId, item, queue: true }),
  });

  const { ships } = table.rules;
  const sign = sortedBy === 'materials' ? 1 : -1;
  const works = [...(project ? [project] : []), ...queue].map(({ item }) => table.nameOf(item));
  const rowOf = (item: string) => ({
    name: table.nameOf(item),
    option: options.data?.find((option) => option.item === item),
    onBuild: () => build.mutate(item),
  });

  return (
    <Dialog title={`Build on ${planet.name}`} shape="wide" onClose={onClose}>
      <p className="row spread">
        <span>
          <Icon name="mine" /> <b>{figure(free)}</b> materials free
        </span>
        <small className="clipped under-way" role="status">
          {works.length > 0 ? `Under way: ${works.join(', then ')}` : 'Nothing is being built.'}
        </small>
      </p>
      <Complaint error={build.error ?? options.error} />
      <div className="catalogue" onKeyDown={roam}>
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
