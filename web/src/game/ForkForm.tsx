import type { Game } from '../api/types.js';
import { useOpenResult } from '../app/useOpenResult.js';
import { Form } from '../ui/Form.js';
import { useStore } from '../ui/Store.js';
import { figure } from '../ui/words.js';
import type { LiveGame } from './LiveGame.js';
import type { Timeline } from './ReplayBar.js';

const MAX_NAME_LENGTH = 100;
const FORK_SUFFIX = / \(from (move|cycle) [\d,]+\)$/;

/** Says where a fork began, so that it can be told from its original. */
function forkName(game: Game, { unit }: Timeline, at: number): string {
  const suffix = ` (from ${unit.toLowerCase()} ${figure(at)})`;
  const original = Array.from(game.name.replace(FORK_SUFFIX, ''));
  return original.slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
}

/** These endings come after the last move or cycle, so a game can be played on from that one. */
const ENDED_AFTERWARDS = ['resigned', 'timeout', 'stopped', 'max-moves'];

function isOverAt(game: Game, { now }: Timeline, at: number): boolean {
  return at === now && game.endReason !== null && !ENDED_AFTERWARDS.includes(game.endReason);
}

interface Props<G extends Game> {
  live: LiveGame<G>;
  timeline: Timeline;
  at: number;
  lockedUntil?: string;
}

/** Starts a new game from a moment of a replay, or says why that is not possible. */
export function ForkForm<G extends Game>({ live, timeline, at, lockedUntil }: Props<G>) {
  const { seat } = live;
  const game = useStore(live.game);
  const openResult = useOpenResult();
  if (seat.watching) return null;
  if (lockedUntil) return <small>You can play on from here once {lockedUntil}.</small>;
  if (isOverAt(game, timeline, at))
    return <small>The game is over here. Go back to play on.</small>;

  async function fork() {
    const { id } = await seat.fork(at, forkName(game, timeline, at));
    openResult({ page: 'game', kind: seat.kind, id });
  }
  return <Form submit="Play on from here" action={fork} />;
}
