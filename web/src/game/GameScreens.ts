import type { ComponentType, ReactNode } from 'react';
import type { GameKind, GameSummary } from '../api/types.js';
import type { GameRoute } from '../app/routes.js';
import type { Standing, Tournament, TournamentRequest } from '../tournaments/types.js';
import type { Option } from '../ui/fields.js';
import type { Settings } from './settings.js';

/** What the shared screens know of a game. `app/games.ts` lists one for each game. */
export interface GameScreens<Summary = GameSummary> {
  /** The game's name in tournaments and save files. */
  name: string;
  kind: GameKind;
  title: string;
  Page: ComponentType<GameRoute>;
  /** Shown instead of `Page` when the address has an invite code. */
  Invitation?: ComponentType<{ id: string; inviteCode: string }>;
  /** The game's card on the home page. */
  Poster: ComponentType;
  /** The pages that the launcher's header links to. Each is at `#/name`. */
  launcherPages: { name: string; label: string; Page: ComponentType }[];
  savesTitle: string;
  describeSave(summary: Summary): SaveDescription;
  /** One for each seat that entrants can take. The first is the default. */
  tournaments: [GameInTournaments<object>, ...GameInTournaments<object>[]];
}

export interface SaveDescription {
  state: string;
  about: string;
  finished: boolean;
  /** True if the game can change without this player, so that its line must be refreshed. */
  live: boolean;
  /** Says when the player loses on time, if the opponent is waiting. */
  warning?: string;
}

/** `Setup` holds the values of the game's own fields in the form for a new tournament. */
export interface GameInTournaments<Setup> {
  /** The seat that entrants take, in a game that offers a choice. */
  seat?: Option<string>;
  about: string;
  /** True if the game's page has no controls for this seat. */
  isForBots?: boolean;
  /** True if two sides play for a win, so that a score is a share and a round robin is possible. */
  twoSided: boolean;
  /** What the time limit applies to, such as "move". */
  turn: string;
  opponents: string[];
  /** Those that are ticked at first. Default: all. */
  defaultOpponents?: string[];
  /** Follows a built-in opponent's name, as in "Pack ghosts". */
  opponentNoun: string;
  /** A share runs from 0 to 1. */
  score: { title: string; isShare: boolean; text: (score: number) => string; gridCaption: string };
  endReasons: Partial<Record<string, string>>;
  recordOf(row: Standing): string;
  settingsOf(tournament: Tournament): Settings;
  defaultSetup: Setup;
  Fields(props: { setup: Setup; onChange(setup: Setup): void }): ReactNode;
  requestOf(setup: Setup): Partial<TournamentRequest>;
}
