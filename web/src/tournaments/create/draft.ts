import { CLASSIC } from '../../maze/launcher/BoardPicker.js';
import { DEFAULT_SHAPE } from '../../galaxy/launcher/ShapeFields.js';
import type { TournamentRequest } from '../types.js';

/** A tournament as the form has it. It keeps the values of the choices that are not made. */
export interface Draft {
  name: string;
  game: 'maze' | 'galaxy';
  galaxyFormat: 'gauntlet' | 'round-robin';
  /** The built-in opponents that are ticked, for each kind of tournament. */
  opponents: Record<Kind, string[]>;
  entry: 'link' | 'roster';
  roster: string;
  boards: 'generated' | 'one';
  boardId: string;
  size: number;
  screens: number;
  shape: typeof DEFAULT_SHAPE;
  visibility: string;
  /** A local time, as a `datetime-local` field gives it. */
  endsAt: string;
  secret: string;
  // An empty number is left to the server's default.
  seeds?: number;
  startScreen?: number;
  maxMoves?: number;
  maxCycles?: number;
  cyclesPerTurn?: number;
  turnTimeoutSeconds?: number;
  bankSeconds?: number;
}

type Kind = 'maze' | 'gauntlet' | 'round-robin';

/** Gives the props that tie a field of the form to one value of the draft. */
export type Bind = <Key extends keyof Draft>(
  key: Key,
) => { value: Draft[Key]; onChange: (value: Draft[Key]) => void };

export const BUILT_IN = {
  maze: ['random', 'chase', 'pack'],
  galaxy: ['easy', 'normal', 'hard', 'master'],
};

export const NEW_DRAFT: Draft = {
  name: '',
  game: 'maze',
  galaxyFormat: 'gauntlet',
  opponents: { maze: BUILT_IN.maze, gauntlet: BUILT_IN.galaxy, 'round-robin': [] },
  entry: 'link',
  roster: '',
  boards: 'generated',
  boardId: CLASSIC,
  size: 19,
  screens: 5,
  shape: DEFAULT_SHAPE,
  visibility: 'sealed',
  endsAt: '',
  secret: '',
};

export const kindOfDraft = ({ game, galaxyFormat }: Draft): Kind =>
  game === 'maze' ? game : galaxyFormat;

/** One name for each line. Cells that were pasted from a spreadsheet are joined by a space. */
export function namesIn(roster: string): string[] {
  return roster
    .split('\n')
    .map((line) => line.trim().replaceAll(/\s+/g, ' '))
    .filter(Boolean);
}

function mazeFields({ boards, boardId, size, screens, startScreen, maxMoves }: Draft) {
  const board = boards === 'one' ? { boardId } : { size, screens };
  return { settings: { ...board, startScreen }, maxMoves };
}

function galaxyFields({ galaxyFormat, shape, maxCycles, visibility, cyclesPerTurn }: Draft) {
  return { format: galaxyFormat, settings: { ...shape, maxCycles, visibility }, cyclesPerTurn };
}

export function requestOf(draft: Draft): TournamentRequest {
  const { game, name, seeds, turnTimeoutSeconds, bankSeconds, endsAt, secret } = draft;
  return {
    game,
    name: name.trim() || undefined,
    seeds,
    opponents: draft.opponents[kindOfDraft(draft)],
    roster: draft.entry === 'roster' ? namesIn(draft.roster) : undefined,
    ...(game === 'maze' ? mazeFields(draft) : galaxyFields(draft)),
    turnTimeoutSeconds,
    bankSeconds,
    endsAt: endsAt ? new Date(endsAt).toISOString() : undefined,
    secret: secret.trim() || undefined,
  };
}
