import { useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../../api/client.js';
import type { Battle, Fleet, Galaxy, Planet } from '../../api/types.js';
import { Complaint } from '../../ui/Complaint.js';
import { Icon } from '../../ui/Icon.js';
import { count } from '../../ui/words.js';
import { enemyOf, fleetsAt, shipsByType } from '../facts.js';
import { useBridge } from '../useBridge.js';

interface Props {
  fleet: Fleet;
  goal: Planet;
  conquer: boolean;
}

/** What the fleet would have to beat, one after the other (G32, G33). */
function defendersAt(galaxy: Galaxy, goal: Planet, conquer: boolean): Battle['defender'][] {
  if (goal.controller === galaxy.you) return [];
  const enemies = fleetsAt(galaxy, goal, enemyOf(galaxy.you)).flatMap((each) => each.ships);
  const ships = shipsByType(enemies);
  const planetSize = goal.status === 'rebellion' ? undefined : goal.size;
  const ground = { defences: goal.buildings.defence, planetSize };
  if (goal.controller) return [{ ships, ...ground }];
  return [...(enemies.length > 0 ? [{ ships }] : []), ...(conquer ? [ground] : [])];
}

async function fight(ships: Battle['attacker']['ships'], defenders: Battle['defender'][]) {
  let rounds = 0;
  for (const defender of defenders) {
    const body = { attacker: { ships }, defender };
    const battle = await bodyOf(api.POST('/v1/battles/simulate', { body }));
    rounds += battle.rounds;
    if (battle.winner !== 'attacker') return { rounds, survivors: 0 };
    ships = battle.attacker.ships;
  }
  return { rounds, survivors: Object.values(ships).reduce((sum, n) => sum + n, 0) };
}

export function Forecast({ fleet, goal, conquer }: Props) {
  const { galaxy } = useBridge();
  const ships = shipsByType(fleet.ships);
  const defenders = defendersAt(galaxy, goal, conquer);
  const { data, error } = useQuery({
    queryKey: ['forecast', ships, defenders],
    queryFn: () => fight(ships, defenders),
    staleTime: Infinity,
  });

  if (error) return <Complaint error={error} />;
  const doomed = data?.survivors === 0;
  return (
    <div className={`forecast ${doomed ? 'complaint' : 'advice'}`} role="status">
      {defenders.length === 0 && 'No attack: the fleet will be stationed there.'}
      {defenders.length > 0 && data && (
        <>
          <b>
            <Icon name={doomed ? 'warning' : 'battle'} /> Forecast: {doomed ? 'defeat' : 'victory'}{' '}
            in {count(data.rounds, 'round')}
          </b>
          <span>
            You lose {fleet.ships.length - data.survivors} of {count(fleet.ships.length, 'ship')}.
          </span>
          <small>Against what is there now, with both sides undamaged.</small>
        </>
      )}
    </div>
  );
}
