import { Module } from '@nestjs/common';
import { AccessGuard } from './access.guard.js';
import { PlayersController } from './players.controller.js';
import { PlayersService } from './players.service.js';

@Module({ controllers: [PlayersController], providers: [PlayersService, AccessGuard] })
export class PlayersModule {}
