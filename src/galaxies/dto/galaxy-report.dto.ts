import { FACTIONS, type Faction, type GalaxyReportData } from '../../engine/galaxy/index.js';
import { Field, type Dto } from '../../http/schema/fields.js';
import { choice, flag, integer, nullable, openChoice } from '../../http/schema/shapes.js';
import { reportPageOf, reportWith } from '../../saves/feed/report.dto.js';
import { BUILD_ID, CYCLE, FACTION, FLEET_ID, ITEM, PLANET_ID } from './common.js';
import { END_REASON, WINNER } from './galaxy.dto.js';
import { PLANET_STATUS } from './planet.dto.js';

const Cause = (...causes: string[]) => Field('Why.', openChoice(causes));
const Holder = Field('Who holds the planet now.', nullable(FACTION));
const Freed = Field('The materials that are free again.', integer(100));
const Ships = Field('How many ships it has.', integer(3));

class AtPlanet {
  @Field('The planet.', PLANET_ID) planetId!: string;
}

class BuildStarted extends AtPlanet {
  @Field('The build.', BUILD_ID) buildId!: string;
  @Field('What is built.', ITEM) item!: string;
}

class BuildCompleted extends BuildStarted {
  @Field('The fleet that a ship joined.', nullable(FLEET_ID)) fleetId!: string | null;
  @Field('Whether nothing is queued there.', flag(true)) idle!: boolean;
}

class FleetAtPlanet extends AtPlanet {
  @Field('The fleet.', FLEET_ID) fleetId!: string;
}

class FleetRepaired extends FleetAtPlanet {}

class FleetDestroyed extends FleetAtPlanet {}

class FleetArrived extends FleetAtPlanet {
  @Ships ships!: number;
}

class FleetApproaching extends FleetArrived {
  @Field("The cycle in which the enemy's fleet arrives.", CYCLE) arrivesAt!: number;
}

class BattleStarted extends AtPlanet {
  @Field('My part in it.', choice(['attacker', 'defender'])) role!: string;
  @Field('Whom I fight.', choice([...FACTIONS, 'neutral'], 'blue')) opponent!: string;
}

class BattleEnded extends BattleStarted {
  @Field('How it went for me.', openChoice(['won', 'lost', 'draw', 'broken-off'])) outcome!: string;
  @Field('How many rounds were fought.', integer(5)) rounds!: number;
  @Field('My ships destroyed.', integer(1)) shipsLost!: number;
  @Field("The enemy's ships destroyed.", integer(2)) enemyShipsLost!: number;
  @Field("The planet's defences destroyed, whoever held it.", integer(0)) defencesLost!: number;
}

class PlanetConquered extends AtPlanet {
  @Field('Who held it before.', nullable(FACTION)) from!: Faction | null;
}

class PlanetGained extends AtPlanet {
  @Cause('loyalty', 'occupation', 'liberation') cause!: string;
}

class PlanetLost extends AtPlanet {
  @Cause('conquest', 'loyalty') cause!: string;
  @Holder to!: Faction | null;
  @Field('The project and queued builds that went with it.', integer(1)) buildsLost!: number;
}

class PlanetChanged extends AtPlanet {
  @Field('What it is now.', PLANET_STATUS) status!: string;
  @Holder controller!: Faction | null;
}

class PlanetCourted extends AtPlanet {
  @Field("The enemy's aid to it.", integer(100)) materials!: number;
}

class OccupationEnded extends AtPlanet {
  @Cause('defeat', 'withdrawal') cause!: string;
  @Holder to!: Faction | null;
}

class AidCut extends AtPlanet {
  @Field('The aid that goes on.', integer(50)) materials!: number;
  @Freed freed!: number;
}

class AidEnded extends AtPlanet {
  @Cause('fulfilled', 'shortage') cause!: string;
  @Freed freed!: number;
}

class ShortageBegan {
  @Field('The materials that are lacking.', integer(200)) deficit!: number;
}

class ShortageEnded {
  [field: string]: never;
}

class GalaxyGameEnded {
  @Field('Who won.', WINNER) winner!: string;
  @Field('Why.', END_REASON) reason!: string;
}

/** The compiler holds each class to the fields that the engine gives. */
const DATA: {
  [Type in keyof GalaxyReportData]: Dto<Record<keyof GalaxyReportData[Type], unknown>>;
} = {
  'build.started': BuildStarted,
  'build.completed': BuildCompleted,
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
  'occupation.ended': OccupationEnded,
  'aid.cut': AidCut,
  'aid.ended': AidEnded,
  'shortage.began': ShortageBegan,
  'shortage.ended': ShortageEnded,
  'game.ended': GalaxyGameEnded,
};

class GalaxyReport extends reportWith(DATA, 'Haven has started to build a corvette.') {}

export class GalaxyReportPage extends reportPageOf(GalaxyReport) {}
