import { Body, Controller, Get, Inject, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SETTINGS_TOKEN, type Settings } from '../config/settings.js';
import { Call, TheCall } from '../http/call.js';
import { meanings } from '../http/problems/catalogue.js';
import { Problem } from '../http/problems/problem.js';
import { RateLimits } from '../http/rate-limits.js';
import { Route } from '../http/route.js';
import { isSameSecret } from '../runtime/ids.js';
import { Player, PlayerWithToken, Registration } from './player.dto.js';
import { PlayersService } from './players.service.js';

@ApiTags('Players')
@Controller('v1/players')
export class PlayersController {
  constructor(
    private readonly players: PlayersService,
    private readonly limits: RateLimits,
    @Inject(SETTINGS_TOKEN) private readonly settings: Settings,
  ) {}

  @Post()
  @Route({
    id: 'register',
    summary: 'Register, and get a token',
    access: 'public',
    body: Registration,
    status: 201,
    returns: PlayerWithToken,
    refusals: meanings('wrong-registration-key'),
  })
  async register(@TheCall() call: Call, @Body() body: Registration): Promise<PlayerWithToken> {
    const { registrationKey } = this.settings;
    if (registrationKey && !isSameSecret(body.registrationKey ?? '', registrationKey)) {
      const detail = 'this server needs the right registrationKey; ask whoever runs it';
      throw new Problem('wrong-registration-key', detail, { failedToAuthenticate: true });
    }
    await this.limits.countRegistration(call.request.ip);
    call.setHeader('Location', '/v1/players/me');
    return this.players.register(body.name);
  }

  @Get('me')
  @Route({ id: 'getMe', summary: 'See whose token this is', access: 'player', returns: Player })
  me(@TheCall() call: Call): Player {
    return call.me;
  }

  @Post('me/token')
  @Route({
    id: 'replaceToken',
    summary: 'Replace my token',
    description: 'The old token stops working at once.',
    access: 'player',
    returns: PlayerWithToken,
    ignoresKeys: true,
  })
  replaceToken(@TheCall() call: Call): Promise<PlayerWithToken> {
    return this.players.replaceToken(call.me);
  }
}
