import { Injectable } from '@nestjs/common';
import { type Level, LEVELS } from '../../engine/galaxy/computer/index.js';
import { GALAXY } from '../../engine/galaxy/definition.js';
import { GalaxyRequest } from '../../engine/galaxy/dto/setup.dto.js';
import { RULES } from '../../engine/galaxy/index.js';
import { combine } from '../../engine/input/fields.js';
import { ValidateEnum } from '../../engine/input/validators.js';
import type { Page } from '../database/cursors.js';
import { OrdersRequest, type OrdersResult } from '../galaxies/dto/turn.dto.js';
import { GalaxiesService } from '../galaxies/galaxies.service.js';
import { galaxyText } from '../galaxies/galaxy-text.js';
import { OrdersService } from '../galaxies/orders/orders.service.js';
import type { GameListQuery } from '../games/game.dto.js';
import type { RequestContext } from '../runtime/request-context.js';
import { asLines, type GameTools, IsGameId, tool } from './tool.js';

/** A long advance can make hundreds of reports, and the briefing shows where they led. */
const REPORTS_SHOWN = 30;

const { constants: c, buildings, ships } = RULES;

const RULES_TEXT = `Take the enemy's capital: conquer it with ships, or raise its loyalty to you above ${c.ownershipPercent}%. If both capitals stand at the last cycle, the greater output wins.

Materials are a capacity, not a stock. Each mine adds ${c.mineOutput} to your output. Ships, factories, defences, projects and aid tie up theirs while they exist. With less than none free, aid is cut, and then building stalls.
Building: each building takes one slot of a planet's size, and a mine also takes a deposit. A planet builds one thing at a time, at ${c.factoryWork} materials a cycle for each factory. With no factory it does ${c.handWork}, and cannot build ships.
Loyalty: a planet that is more than ${c.ownershipPercent}% loyal to you is yours. Aid is a standing order: each material moves one unit a cycle, and 1% is ${c.unitsPerPercentPerSize} units times the planet's size. In a system where the sender owns no planet, only ${c.farAidPercent}% of aid counts, so win a small planet there first. Only the difference between what counts of each side's aid moves loyalty, so answer aid at your capital with as much as it counts for. Small planets with many deposits pay back soonest.
Fleets: a journey takes distance / the slowest ship's speed. A fleet attacks an enemy planet on arrival, and a neutral one only if told to conquer. Each cycle attackers deal their attack and defenders their defence. A defence has power ${c.defencePower} and endurance ${c.defenceEndurance}, and adds ${c.defenceBonusPercent}% to the ships beside it. A militia has power ${c.militiaPower} and endurance ${c.militiaEndurance} for each slot of size.
A conquered planet yields nothing until it is loyal, and a ship of yours must stay there until then.
Under fog you see forces only near your planets and fleets. "seen at" gives the age of the rest, and the enemy's output is only what you know of.
An old saved game may count all aid in full, and end in a draw at the last cycle. Its briefing shows that.

Buildings, by materials: ${buildings.map(({ id, materials }) => `${id} ${materials}`).join(', ')}.
Ships, by materials/attack/defence/speed. Endurance equals materials:
${ships.map((ship) => `${ship.id} ${ship.materials}/${ship.attack}/${ship.defence}/${ship.speed}`).join(', ')}.

Call give_orders with "orders" and "advance", a number of cycles. 20 to 50 at a time is a good pace.
{"type":"build","planetId":"p1","item":"mine","queue":true}
{"type":"aid","planetId":"p2","materials":300}
{"type":"dispatch","fleetId":"f1","planetId":"p7","conquer":true}
The tool's schema has the others. "stopOnReport" ends an advance early, and forecast tries orders out.
`;

class Settings extends combine([GalaxyRequest], ['systems', 'stage', 'visibility', 'maxCycles']) {
  @ValidateEnum("The computer's level in a galaxy. Default: `normal`.", {
    values: LEVELS,
    optional: true,
  })
  level?: Level;
}

class OrdersInput extends OrdersRequest {
  @IsGameId gameId!: string;
}

@Injectable()
export class GalaxyTools implements GameTools {
  readonly name = GALAXY.name;
  readonly rules = RULES_TEXT;
  readonly settings = Settings;
  readonly tools = {
    give_orders: tool(
      'writes',
      'Gives orders in a galaxy, and then lets `advance` cycles pass. `orders` may be empty.',
      OrdersInput,
      (context, input) => this.takeTurn(context, input),
    ),
    forecast: tool(
      'reads',
      'Shows what give_orders would lead to if the enemy gave no new order. It changes nothing.',
      OrdersInput,
      (context, input) => this.takeTurn(context, { ...input, dryRun: true }),
    ),
  };

  constructor(
    private readonly galaxies: GalaxiesService,
    private readonly orders: OrdersService,
  ) {}

  async list(context: RequestContext, query: GameListQuery): Promise<Page<string>> {
    const page = await this.galaxies.list(context, query);
    const items = page.items.map(
      ({ id, name, status, cycle }) =>
        `${id} galaxy ${JSON.stringify(name)} ${status}, cycle ${cycle}`,
    );
    return { ...page, items };
  }

  async start(context: RequestContext, { level, ...settings }: Settings): Promise<string> {
    const { data } = await this.galaxies.create(context, {
      ...settings,
      ...(level && { opponent: { kind: 'computer', level } }),
      clock: { mode: 'lockstep' },
    });
    return data.id;
  }

  async show(context: RequestContext, id: string): Promise<string> {
    return (await this.galaxies.getText(id, context, {})).data;
  }

  private async takeTurn(context: RequestContext, input: OrdersInput): Promise<string> {
    const { gameId, ...request } = input;
    const { data } = await this.orders.orders(gameId, context, request);
    return `${request.dryRun ? 'A forecast. Nothing was changed.\n' : ''}${turnText(data)}`;
  }
}

function turnText({ results, reports, galaxy }: OrdersResult): string {
  const refusals = results.flatMap(({ refusal }, index) =>
    refusal ? [`Order ${index} was skipped. ${refusal.code}: ${refusal.detail}`] : [],
  );
  const { items, nextCursor } = reports;
  const news = items.slice(-REPORTS_SHOWN).map(({ at, text }) => `Cycle ${at}: ${text}`);
  if (nextCursor !== null || items.length > news.length) news.unshift('Some reports are left out.');
  return asLines([...refusals, ...news]) + galaxyText(galaxy);
}
