import { contestOf, gameNamed } from '../../app/games.js';
import { hrefOf } from '../../app/routes.js';
import { DialogButton } from '../../ui/DialogButton.js';
import { Icon } from '../../ui/Icon.js';
import { ResetGames } from '../entries/ResetGames.js';
import { competitorName, entryName } from '../texts.js';
import type { Entry, Tournament, TournamentGame } from '../types.js';
import { resultOf } from './result.js';

interface Props {
  tournament: Tournament;
  game: TournamentGame;
  /** The entry whose games are listed, if they are those of one. */
  listed?: Entry;
}

export function GameRow({ tournament, game, listed }: Props) {
  const { seedIndex, players, status, note, gameId, watchKey } = game;
  const { isOrganiser } = tournament;
  const { kind } = gameNamed(tournament.game);
  const own = contestOf(tournament.setup);
  const entryOf = ({ entryId }: { entryId: string | null }) =>
    tournament.entries.find(({ id }) => id === entryId);
  const names = players.map((player) => {
    const entry = entryOf(player);
    const name = entry ? entryName(tournament, entry) : competitorName(tournament.setup, player);
    return own.twoSided ? `${name} (${player.side})` : name;
  });
  const title = `${names.join(' against ')}, seed ${seedIndex}`;
  // An entrant opens their own game from their seat, where they can play it, or later fork it.
  const isOwn = players.some(({ entryId }) => entryId === tournament.yourEntryId);
  const href =
    gameId && hrefOf({ page: 'game', kind, id: gameId, watchKey: isOwn ? undefined : watchKey });
  const isFinished = status !== 'playing';
  const owner = listed ?? players.map(entryOf).find(Boolean);
  const canReset = isOrganiser && status === 'finished' && game.attempt === owner?.attempt;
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
      {owner && canReset && (
        <DialogButton
          look="quiet"
          label={`Reset ${title}`}
          dialog={(close) => (
            <ResetGames tournament={tournament} entry={owner} gameId={gameId} onClose={close} />
          )}
        >
          Reset
        </DialogButton>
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
