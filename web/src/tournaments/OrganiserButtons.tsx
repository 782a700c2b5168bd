import { useState } from 'react';
import { api, bodyOf, deletionOf } from '../api/client.js';
import { useOpenResult } from '../app/useOpenResult.js';
import { Button } from '../ui/Button.js';
import { Confirm } from '../ui/Confirm.js';
import { count } from '../ui/words.js';
import type { Tournament } from './types.js';
import { andRefresh } from './useTournament.js';

interface Props {
  tournament: Tournament;
}

/** Takes the tournament to its next status. Neither step can be undone, so both ask first. */
export function StatusButton({ tournament }: Props) {
  if (tournament.status === 'finished') return null;
  const Next = tournament.status === 'open' ? StartButton : FinishButton;
  return <Next tournament={tournament} />;
}

function StartButton({ tournament: { id, entries, inviteCode } }: Props) {
  const [asking, setAsking] = useState(false);
  const start = () =>
    andRefresh(id, bodyOf(api.POST('/v1/tournaments/{id}/start', { params: { path: { id } } })));
  return (
    <>
      <Button icon="play" look="primary" onClick={() => setAsking(true)}>
        Start
      </Button>
      {asking && (
        <Confirm
          title="Start the tournament?"
          verb="Start"
          look="primary"
          action={start}
          onClose={() => setAsking(false)}
        >
          It has {count(entries.length, 'entry', 'entries')}.{' '}
          {inviteCode
            ? 'Nobody else can enter once it has started.'
            : 'Those who have not used their link yet can still do so.'}{' '}
          A game begins only when its players ask for one.
        </Confirm>
      )}
    </>
  );
}

function FinishButton({ tournament: { id, format, gamesTotal, gamesFinished } }: Props) {
  const [asking, setAsking] = useState(false);
  const finish = () =>
    andRefresh(id, bodyOf(api.POST('/v1/tournaments/{id}/finish', { params: { path: { id } } })));
  return (
    <>
      <Button icon="flag" onClick={() => setAsking(true)}>
        Finish
      </Button>
      {asking && (
        <Confirm
          title="Finish the tournament now?"
          verb="Finish"
          action={finish}
          onClose={() => setAsking(false)}
        >
          It cannot be reopened, and it has {count(gamesTotal - gamesFinished, 'game')} left.{' '}
          {format === 'gauntlet'
            ? 'Those score 0, except that a maze under way keeps its points.'
            : 'Each is forfeited by the entrant who has finished fewer games.'}{' '}
          The seeds and all replays open to the entrants and spectators.
        </Confirm>
      )}
    </>
  );
}

export function DeleteButton({ tournament: { id, name, gamesFinished } }: Props) {
  const [asking, setAsking] = useState(false);
  const openResult = useOpenResult();

  async function remove() {
    await deletionOf(api.DELETE('/v1/tournaments/{id}', { params: { path: { id } } }));
    openResult({ page: 'tournaments' }, { replace: true });
  }

  return (
    <>
      <Button icon="trash" look="danger" onClick={() => setAsking(true)}>
        Delete the tournament
      </Button>
      {asking && (
        <Confirm
          title="Delete this tournament?"
          verb="Delete"
          action={remove}
          onClose={() => setAsking(false)}
        >
          “{name}” goes for good, for everybody, with its standings and{' '}
          {count(gamesFinished, 'finished game')}. To keep the results, download the CSV first.
        </Confirm>
      )}
    </>
  );
}
