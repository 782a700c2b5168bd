import { ApiBoolean, ApiEnum, ApiInteger, ApiNumber, ApiString } from '../../input/fields.js';
import type { Role } from '../battle/engagement.js';
import { type Faction, FACTIONS } from '../faction.js';
import type { EndReason } from '../outcome.js';
import type { PlanetStatus } from '../planet.js';
import {
  BUILD_ID,
  CYCLE,
  END_REASON,
  FACTION,
  FLEET_ID,
  ITEM,
  PLANET_ID,
  WINNER,
} from './common.js';
import { PLANET_STATUS } from './planet.dto.js';

const Cause = (...causes: string[]) => ApiEnum('The reason.', { values: causes, open: true });
const Holder = ApiEnum('Who holds the planet now.', { ...FACTION, nullable: true });
const Freed = ApiInteger('The materials that are free again.', { example: 100 });
const Ships = ApiInteger('How many ships it has.', { example: 3 });

class AtPlanet {
  @ApiString('The planet.', PLANET_ID) planetId!: string;
}

class BuildStarted extends AtPlanet {
  @ApiString('The build.', BUILD_ID) buildId!: string;
  @ApiEnum('What is built.', ITEM) item!: string;
}

class BuildCompleted extends BuildStarted {
  @ApiString('The fleet that a ship joined.', { ...FLEET_ID, nullable: true }) fleetId!:
    string | null;
  @ApiBoolean('True if the planet has nothing more in its queue.', { example: true })
  idle!: boolean;
}

class QueueBlocked extends BuildStarted {
  @Cause('insufficient-materials', 'factory-required') cause!: string;
}

class FleetAtPlanet extends AtPlanet {
  @ApiString('The fleet.', FLEET_ID) fleetId!: string;
}

class FleetRepaired extends FleetAtPlanet {}

class FleetDestroyed extends FleetAtPlanet {}

class FleetArrived extends FleetAtPlanet {
  @Ships ships!: number;
}

class FleetApproaching extends FleetArrived {
  @ApiInteger("The cycle in which the enemy's fleet arrives.", CYCLE) arrivesAt!: number;
}

class BattleStarted extends AtPlanet {
  @ApiEnum('Your role in the battle.', { values: ['attacker', 'defender'] }) role!: Role;
  @ApiEnum('Who you are fighting.', { values: [...FACTIONS, 'neutral'], example: 'blue' })
  opponent!: Faction | 'neutral';
}

class BattleEnded extends BattleStarted {
  @ApiEnum('How the battle ended for you.', {
    values: ['won', 'lost', 'draw', 'broken-off'],
    open: true,
  })
  outcome!: 'won' | 'lost' | 'draw' | 'broken-off';
  @ApiInteger('How many rounds were fought.', { example: 5 }) rounds!: number;
  @ApiInteger('How many of your ships were destroyed.', { example: 1 }) shipsLost!: number;
  @ApiInteger("How many of the enemy's ships were destroyed.", { example: 2 })
  enemyShipsLost!: number;
  @ApiInteger("How many of the planet's defences were destroyed, whoever held it.", { example: 0 })
  defencesLost!: number;
}

class PlanetConquered extends AtPlanet {
  @ApiEnum('Who held it before.', { ...FACTION, nullable: true }) from!: Faction | null;
}

class PlanetGained extends AtPlanet {
  @Cause('loyalty', 'occupation', 'liberation') cause!: 'loyalty' | 'occupation' | 'liberation';
}

class PlanetLost extends AtPlanet {
  @Cause('conquest', 'loyalty') cause!: 'conquest' | 'loyalty';
  @Holder to!: Faction | null;
  @ApiInteger('How many builds, under way or queued, were lost with the planet.', { example: 1 })
  buildsLost!: number;
}

class PlanetChanged extends AtPlanet {
  @ApiEnum("The planet's new status.", PLANET_STATUS) status!: PlanetStatus;
  @Holder controller!: Faction | null;
}

class PlanetCourted extends AtPlanet {
  @ApiInteger('The materials that the enemy sends it as aid.', { example: 100 }) materials!: number;
  @ApiInteger('The share of them that counts there. It is missing if all do.', {
    example: 50,
    optional: true,
  })
  farAidPercent?: number;
}

class EnemyAidRaised extends PlanetCourted {
  @ApiInteger('The materials that it sent before.', { example: 1 }) previous!: number;
}

class CapitalLoyaltyFell extends AtPlanet {
  @ApiNumber('Its loyalty to you, in percent.', { example: 80 }) loyalty!: number;
  @ApiInteger('The cycle in which you lose it at the present rates. Null if you do not.', {
    ...CYCLE,
    nullable: true,
  })
  fallsAt!: number | null;
}

class OccupationEnded extends AtPlanet {
  @Cause('defeat', 'withdrawal') cause!: 'defeat' | 'withdrawal';
  @Holder to!: Faction | null;
}

class AidCut extends AtPlanet {
  @ApiInteger('The materials that are still sent as aid.', { example: 50 }) materials!: number;
  @Freed freed!: number;
}

class AidEnded extends AtPlanet {
  @Cause('fulfilled', 'shortage') cause!: 'fulfilled' | 'shortage';
  @Freed freed!: number;
}

class ShortageBegan {
  @ApiInteger('The materials that are lacking.', { example: 200 }) deficit!: number;
}

class ShortageEnded {
  [field: string]: never;
}

class GalaxyGameEnded {
  @ApiEnum('Who won.', WINNER) winner!: Faction | 'draw';
  @ApiEnum('The reason.', END_REASON) reason!: EndReason;
}

/** The `data` of each type of report, from the point of view of the side that gets it. */
export const GALAXY_REPORTS = {
  'build.started': BuildStarted,
  'build.completed': BuildCompleted,
  'queue.blocked': QueueBlocked,
  'fleet.arrived': FleetArrived,
  'fleet.approaching': FleetApproaching,
  'fleet.repaired': FleetRepaired,
  'fleet.destroyed': FleetDestroyed,
  'battle.started': BattleStarted,
  'battle.ended': BattleEnded,
  'planet.conquered': PlanetConquered,
  'planet.gained': PlanetGained,
  'planet.lost': PlanetLost,
  'planet.changed': PlanetChanged,
  'planet.courted': PlanetCourted,
  'enemy-aid.raised': EnemyAidRaised,
  'capital.loyalty-fell': CapitalLoyaltyFell,
  'occupation.ended': OccupationEnded,
  'aid.cut': AidCut,
  'aid.ended': AidEnded,
  'shortage.began': ShortageBegan,
  'shortage.ended': ShortageEnded,
  'game.ended': GalaxyGameEnded,
};
