import { isForfeit } from '../../engine/early-end.js';
import { enemyOf, type Faction, rulesOf } from '../../engine/galaxy/index.js';
import { escapeControls } from '../../engine/escape-controls.js';
import type { Fleet } from '../../engine/galaxy/dto/fleet.dto.js';
import { groupBy } from '../../engine/group-by.js';
import type { Galaxy } from './dto/galaxy.dto.js';
import type { Planet } from '../../engine/galaxy/dto/planet.dto.js';

/** A briefing that is enough to play from. It is made from the view, so it can tell no more. */
export function galaxyText(galaxy: Galaxy): string {
  const you = galaxy.you;
  const lines = [
    `Cycle ${galaxy.cycle} of ${galaxy.setup.maxCycles}. You are ${you}. ${statusOf(galaxy)}`,
    `Materials: ${[you, enemyOf(you)].map((faction) => materialsOf(galaxy, faction)).join('; ')}`,
    ...(galaxy.winner ? [] : [lastCycleLine(galaxy)]),
    'Planets: id name x,y size/deposits holder loyalty-to-you mines/factories/defences',
    ...galaxy.systems.flatMap(({ id }) => systemLines(galaxy, id)),
    galaxy.fleets.length > 0 ? 'Fleets: id faction place attack/defence/endurance' : 'No fleets.',
    ...galaxy.fleets.map((fleet) => fleetLine(fleet, you)),
  ];
  return lines.map((line) => `${escapeControls(line)}\n`).join('');
}

function statusOf({ status, winner, endReason, visibility, clock, you, cycle }: Galaxy): string {
  if (status === 'waiting') return 'Waiting for a second player.';
  if (winner === 'draw' && isForfeit(endReason)) return `Forfeited by both (${String(endReason)}).`;
  if (winner) return `${winner === 'draw' ? 'Drawn' : `Won by ${winner}`} (${String(endReason)}).`;
  const readyUntil = clock.readyUntil?.[you] ?? cycle;
  const facts = [
    clock.secondsPerCycle ? `A cycle every ${clock.secondsPerCycle} s` : 'Lock-step',
    clock.paused && 'paused',
    clock.cyclesPerTurn && `${clock.cyclesPerTurn} cycles a turn`,
    readyUntil > cycle && `you are ready until ${readyUntil}`,
    clock.msLeft && `${Math.floor(clock.msLeft[you] / 1000)} s left`,
    visibility !== 'open' && visibility,
  ];
  return `${joined(facts, ', ')}.`;
}

function materialsOf({ factions }: Galaxy, faction: Faction): string {
  const { materials, shortage } = factions[faction];
  return `${faction} ${materials.free} free of ${materials.output} output${shortage ? ', in shortage' : ''}`;
}

function lastCycleLine({ rulesVersion, setup }: Galaxy): string {
  const result = rulesOf(rulesVersion).outputDecides ? 'the greater output wins' : 'it is a draw';
  return `If both capitals stand at cycle ${setup.maxCycles}, ${result}.`;
}

function systemLines({ planets, you, cycle }: Galaxy, id: string): string[] {
  const members = planets.filter(({ systemId }) => systemId === id);
  const shares = [you, enemyOf(you)].map((faction) => {
    const share = members[0]?.aidPercent[faction] ?? 100;
    return share < 100 && `${faction} aid counts ${share}%`;
  });
  return [
    `[${id}] ${joined(shares, ', ')}`.trimEnd(),
    ...members.map((planet) => planetLine(planet, you, cycle)),
  ];
}

function planetLine(planet: Planet, you: Faction, cycle: number): string {
  const { id, name, x, y, size, deposits, controller, status, capitalOf, buildings } = planet;
  const holder = controller && (status === 'owned' ? controller : `${controller}-occupied`);
  const columns = [
    id,
    name !== id && name,
    `${x},${y}`,
    `${size}/${deposits}`,
    capitalOf ? `${capitalOf}-capital` : (holder ?? 'neutral'),
    `${Math.round(10 * planet.loyalty[you]) / 10}%`,
    `${buildings.mine}/${buildings.factory}/${buildings.defence}`,
  ];
  return joined([joined(columns, ' '), ...planetNotes(planet, you, cycle)], '; ');
}

function planetNotes(planet: Planet, you: Faction, cycle: number): unknown[] {
  const { project, queue, queueBlockedBy, outlook, seenAt = cycle } = planet;
  const [handover] = outlook?.handovers ?? [];
  const isYours = planet.controller === you;
  const named = ({ id, item }: { id: string; item: string }) => (isYours ? `${item} ${id}` : item);
  return [
    planet.inBattle && 'battle',
    ...[you, enemyOf(you)].map((faction) => aidNote(planet, faction)),
    handover && `${handover.controller ?? 'neutral'} at cycle ${handover.cycle}`,
    project &&
      `building ${named(project)}, ${project.stalled ? 'stalled' : `${String(project.cyclesLeft)} left`}`,
    queue.length > 0 && `queue ${queue.map(named).join(', ')}`,
    queueBlockedBy && `blocked: ${queueBlockedBy.code}`,
    seenAt < cycle && `seen at ${seenAt}`,
  ];
}

function aidNote({ aid, aidUnits }: Planet, faction: Faction): string | false {
  const [sent, units] = [aid[faction], aidUnits[faction]];
  return sent > 0 && `${faction} aid ${sent}${units < sent ? ` counts as ${units}` : ''}`;
}

function fleetLine(fleet: Fleet, you: Faction): string {
  const { id, faction, journey, attack, defence, endurance } = fleet;
  const place = journey ? `to ${journey.toPlanetId} at cycle ${journey.arrivesAt}` : fleet.planetId;
  const columns = [id, faction, place, `${attack}/${defence}/${endurance}`];
  // Orders name only your own ships, so the enemy's are just counted.
  const ships = [...groupBy(fleet.ships, ({ type }) => type)].map(([type, alike]) =>
    faction === you
      ? `${type} ${alike.map((ship) => ship.id).join(' ')}`
      : `${alike.length} ${type}`,
  );
  return joined([joined(columns, ' '), fleet.conquering && 'conquering', ships.join(', ')], '; ');
}

/** Joins the parts that are text. A condition that failed leaves something else in its place. */
const joined = (parts: unknown[], separator: string): string =>
  parts.filter((part) => typeof part === 'string').join(separator);
