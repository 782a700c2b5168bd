import { hrefOf } from '../../app/routes.js';
import { routeTo } from '../../game/routeTo.js';
import { Icon } from '../../ui/Icon.js';
import { count } from '../../ui/words.js';
import { competitorName, kindOf } from '../texts.js';
import type { Tournament, TournamentGame } from '../types.js';

const UNFINISHED: Partial<Record<string, string>> = {
  pending: 'Not begun',
  playing: 'Under way',
  unplayed: 'Never played',
};

const END_REASONS: Partial<Record<string, string>> = {
  cleared: 'Cleared every screen',
  'out-of-lives': 'Caught by the ghosts',
  'max-moves': 'Reached the move limit',
  'capital-conquered': 'Capital conquered',
  'capital-defected': 'Capital changed sides',
  'both-capitals-taken': 'Both capitals fell',
  'max-cycles': 'Reached the last cycle',
  resigned: 'Resigned',
  timeout: 'Ran out of time',
  stopped: 'Stopped when the tournament finished',
};

function resultOf({ game: kind }: Tournament, game: TournamentGame): string {
  const { status, players, score = 0, endReason } = game;
  if (status !== 'finished') return UNFINISHED[status] ?? status;
  const winner = players.find(({ result }) => result === 'win');
  const warResult = winner ? `${competitorName(kind, winner)} won` : 'Draw';
  const result = kind === 'maze' ? count(score, 'point') : warResult;
  return endReason ? `${result} · ${END_REASONS[endReason] ?? endReason}` : result;
}

export function GameRow({ tournament, game }: { tournament: Tournament; game: TournamentGame }) {
  const { seedIndex, players, status, note, gameId, watchKey } = game;
  const names = players.map((player) => {
    const name = competitorName(tournament.game, player);
    return tournament.game === 'maze' ? name : `${name} (${player.side})`;
  });
  const title = `${names.join(' against ')}, seed ${seedIndex}`;
  // An entrant opens their own game from their seat, where they can play it, or later fork it.
  const isOwn = players.some(({ entryId }) => entryId === tournament.yourEntryId);
  const route = gameId && routeTo(kindOf(tournament), gameId, isOwn ? undefined : watchKey);
  const isFinished = status === 'finished';
  const verb = isFinished ? 'Replay' : 'Open';
  return (
    <li>
      <div>
        <span className={gameId ? undefined : 'dim'}>{title}</span>
        <small>{resultOf(tournament, game)}</small>
      </div>
      {route && (isOwn || watchKey) && (
        <a className="button" href={hrefOf(route)} aria-label={`${verb} ${title}`}>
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
