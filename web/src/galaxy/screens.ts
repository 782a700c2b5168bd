import type { GalaxySummary } from '../api/types.js';
import type { GameScreens, SaveDescription } from '../game/GameScreens.js';
import { figure } from '../ui/words.js';
import { GalaxyPage } from './GalaxyPage.js';
import { Campaign } from './launcher/Campaign.js';
import { Invitation } from './launcher/Invitation.js';
import { NewGalaxy } from './launcher/NewGalaxy.js';
import { Poster } from './launcher/Poster.js';
import { enemyOf, playerName } from './selectors.js';
import { bothForfeited } from './texts.js';
import { TOURNAMENT } from './tournament.js';

export const GALAXY: GameScreens<GalaxySummary> = {
  name: 'galaxy',
  kind: 'galaxies',
  title: 'Galactic war',
  Page: GalaxyPage,
  Invitation,
  Poster,
  launcherPages: [
    { name: 'campaign', label: 'Campaign', Page: Campaign },
    { name: 'new-galaxy', label: 'Galaxy', Page: NewGalaxy },
  ],
  savesTitle: 'Galaxies',
  describeSave,
  tournaments: [TOURNAMENT],
};

const ENDINGS: Partial<Record<string, string>> = {
  resigned: ' by resignation',
  timeout: ' on time',
};

function turnWarning({ status, you, cycle, clock }: GalaxySummary): string | undefined {
  const { readyUntil, forfeitAt } = clock;
  if (status !== 'playing' || !readyUntil || readyUntil[you] > cycle) return undefined;
  if (forfeitAt) return `Your turn: play by ${new Date(forfeitAt).toLocaleString()}, or forfeit`;
  return readyUntil[enemyOf(you)] > cycle ? 'Your turn: your opponent is waiting' : undefined;
}

function describeSave(galaxy: GalaxySummary): SaveDescription {
  const { status, winner, you, cycle, players, clock } = galaxy;
  const undecided = galaxy.endReason === 'stopped' ? 'Stopped' : 'Drawn';
  const result = winner === 'draw' ? undecided : winner === you ? 'Won' : 'Lost';
  const how = ENDINGS[galaxy.endReason ?? ''] ?? '';
  const ending = bothForfeited(galaxy) ? 'Forfeited by both' : result + how;
  const isDuel = players.every(({ kind }) => kind !== 'computer');
  const pace = clock.mode === 'lockstep' ? 'Playing' : clock.paused ? 'Paused' : 'Running';
  return {
    state: { waiting: 'Waiting for an opponent', playing: pace, finished: ending }[status],
    about: `cycle ${figure(cycle)} · ${playerName(players, enemyOf(you))}`,
    finished: status === 'finished',
    live: status !== 'finished' && (isDuel || pace === 'Running'),
    warning: turnWarning(galaxy),
  };
}
