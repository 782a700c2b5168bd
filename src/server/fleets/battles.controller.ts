import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BattleRequest, BattleResult } from '../../engine/galaxy/dto/battle.dto.js';
import {
  MAX_SHIPS,
  RULES,
  shipCountProblems,
  simulateBattle,
  totalShips,
} from '../../engine/galaxy/index.js';
import { locate } from '../../engine/galaxy/setup.js';
import { InvalidInput } from '../../engine/refusal.js';
import { Route } from '../http/route.js';

@ApiTags('Fleets')
@Controller('v1/battles')
export class BattlesController {
  @Post('simulate')
  @Route({
    id: 'simulateBattle',
    summary: 'Forecast a battle',
    description:
      'The real battle code fights it out between undamaged forces of up to 5,000 ships in all.',
    access: 'player',
    examples: {
      'Storming a capital': {
        attacker: { ships: { destroyer: 4 } },
        defender: { ships: { corvette: 1 }, defences: 1, planetSize: 20 },
      },
    },
    returns: BattleResult,
    ignoresKeys: true,
  })
  simulate(@Body() battle: BattleRequest): BattleResult {
    const [attackers, defenders] = [battle.attacker.ships, battle.defender.ships ?? {}];
    const problems = [
      ...shipCountProblems(attackers, RULES, '/attacker/ships'),
      ...shipCountProblems(defenders, RULES, '/defender/ships'),
    ];
    if (totalShips(attackers) + totalShips(defenders) > MAX_SHIPS) {
      const detail = `and defender.ships may come to at most ${MAX_SHIPS} ships`;
      problems.push({ pointer: '/attacker/ships', detail });
    }
    if (problems.length > 0) throw new InvalidInput(...locate(problems));
    return simulateBattle(RULES, battle);
  }
}
