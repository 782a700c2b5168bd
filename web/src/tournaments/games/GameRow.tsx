import { contestOf, gameNamed } from '../../app/games.js';
import { hrefOf } from '../../app/routes.js';
import { Icon } from '../../ui/Icon.js';
import { count } from '../../ui/words.js';
import { competitorName } from '../texts.js';
import type { Tournament, TournamentGame } from '../types.js';

const UNFINISHED: Partial<Record<string, string>> = {
  pending: 'Not begun',
  playing: 'Under way',
  unplayed: 'Never played',
};

/** The endings that every game has. */
const END_REASONS: Partial<Record<string, string>> = {
  resigned: 'Resigned',
  timeout: 'Ran out of time',
  stopped: 'Stopped when the tournament finished',
};

function resultOf({ setup }: Tournament, game: TournamentGame): string {
  const { status, players, score = 0, endReason } = game;
  if (status !== 'finished') return UNFINISHED[status] ?? status;
  const { twoSided, endReasons, score: format } = contestOf(setup);
  const winner = players.find(({ result }) => result === 'win');
  if (twoSided && players.every(({ result }) => result === 'loss')) {
    return endReason === 'timeout' ? 'Both lost · Ran out of time' : 'Both lost · Forfeited';
  }
  const duelResult = winner ? `${competitorName(setup, winner)} won` : 'Draw';
  const earned = format.isShare ? format.text(players[0]?.score ?? 0) : count(score, 'point');
  const result = twoSided ? duelResult : earned;
  if (!endReason) return result;
  return `${result} · ${endReasons[endReason] ?? END_REASONS[endReason] ?? endReason}`;
}

export function GameRow({ tournament, game }: { tournament: Tournament; game: TournamentGame }) {
  const { seedIndex, players, status, note, gameId, watchKey } = game;
  const { kind } = gameNamed(tournament.game);
  const own = contestOf(tournament.setup);
  const names = players.map((player) => {
    const name = competitorName(tournament.setup, player);
    return own.twoSided ? `${name} (${player.side})` : name;
  });
  const title = `${names.join(' against ')}, seed ${seedIndex}`;
  // An entrant opens their own game from their seat, where they can play it, or later fork it.
  const isOwn = players.some(({ entryId }) => entryId === tournament.yourEntryId);
  const href =
    gameId && hrefOf({ page: 'game', kind, id: gameId, watchKey: isOwn ? undefined : watchKey });
  const isFinished = status === 'finished';
  const verb = isFinished ? 'Replay' : 'Open';
  return (
    <li>
      <div>
        <span className={gameId ? undefined : 'dim'}>{title}</span>
        <small>{resultOf(tournament, game)}</small>
      </div>
      {href && (isOwn || watchKey) && (
        <a className="button" href={href} aria-label={`${verb} ${title}`}>
          <Icon name={isFinished ? 'replay' : 'play'} />
          {verb}
        </a>
      )}
      {note && <Note text={note} />}
    </li>
  );
}

/** A note can be a whole stack trace, so only its first line is shown until it is opened. */
function Note({ text }: { text: string }) {
  return (
    <details>
      <summary className="clipped">Note: {text.trim().split('\n', 1)}</summary>
      <pre>{text}</pre>
    </details>
  );
}
