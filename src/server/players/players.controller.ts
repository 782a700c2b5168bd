import { Body, Controller, Get, Inject, Ip, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SETTINGS_TOKEN, type Settings } from '../config/settings.js';
import { meanings } from '../errors/catalogue.js';
import { Problem } from '../errors/problem.js';
import { Context } from '../http/decorators.js';
import { RateLimits } from '../http/rate-limits.js';
import { Route } from '../http/route.js';
import { isSameSecret } from '../runtime/ids.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Player, PlayerWithToken, Registration, TokenReplacement } from './player.dto.js';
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
    status: 201,
    location: () => '/v1/players/me',
    returns: PlayerWithToken,
    refusals: meanings('wrong-registration-key'),
  })
  async register(@Ip() address: string, @Body() body: Registration): Promise<PlayerWithToken> {
    const { registrationKey } = this.settings;
    if (registrationKey && !isSameSecret(body.registrationKey ?? '', registrationKey)) {
      const detail = 'this server needs the right registrationKey; ask whoever runs it';
      throw new Problem('wrong-registration-key', detail, { failedToAuthenticate: true });
    }
    await this.limits.countRegistration(address);
    return this.players.register(body.name);
  }

  @Get('me')
  @Route({ id: 'getMe', summary: 'See whose token this is', access: 'player', returns: Player })
  me(@Context() context: RequestContext): Player {
    return context.me;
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
  replaceToken(
    @Context() context: RequestContext,
    @Body() body: TokenReplacement,
  ): Promise<PlayerWithToken> {
    return this.players.replaceToken(context.me, body.token);
  }
}
