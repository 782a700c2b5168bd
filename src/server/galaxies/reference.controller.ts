import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { RULES_VERSION, rulesOf } from '../../engine/galaxy/index.js';
import { Context } from '../http/decorators.js';
import { Route } from '../http/route.js';
import type { RequestContext } from '../runtime/request-context.js';
import { Campaign } from './campaign/campaign.dto.js';
import { CampaignService } from './campaign/campaign.service.js';
import { GalaxyRules, GalaxyRulesQuery } from './dto/rules.dto.js';

/** What a player looks up before they start a galaxy. */
@ApiTags('Galaxies')
@Controller('v1')
export class ReferenceController {
  constructor(private readonly campaign: CampaignService) {}

  @Get('rules/galaxy')
  @Route({
    id: 'getGalaxyRules',
    summary: 'Read the constants, buildings and ships',
    access: 'public',
    returns: GalaxyRules,
  })
  rules(@Query() { version = RULES_VERSION }: GalaxyRulesQuery): GalaxyRules {
    return { rulesVersion: version, ...rulesOf(version) };
  }

  @Get('campaign')
  @Route({
    id: 'getCampaign',
    summary: 'See the stages of the campaign, and my progress',
    description: 'Forks and imports do not count as wins.',
    access: 'player',
    returns: Campaign,
  })
  stages(@Context() context: RequestContext): Promise<Campaign> {
    return this.campaign.of(context.me.id);
  }
}
