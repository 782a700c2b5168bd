import { api, bodyOf } from '../../api/client.js';
import { DEFAULT_GAME, gameNamed, GAMES } from '../../app/games.js';
import { useOpenResult } from '../../app/useOpenResult.js';
import { usePlayer } from '../../app/usePlayer.js';
import { Layout } from '../../launcher/Layout.js';
import {
  binderOf,
  Checkbox,
  Choice,
  NumberField,
  type Option,
  TextField,
} from '../../ui/fields.js';
import { Form } from '../../ui/Form.js';
import { useDraft } from '../../ui/useDraft.js';
import { RosterField } from '../roster/RosterField.js';
import { sendRoster } from '../roster/send-roster.js';
import { PrivacyFields } from '../settings/PrivacyFields.js';
import { builtInName } from '../texts.js';
import type { TournamentRequest } from '../types.js';
import { type Bind, chosenIn, type Draft, NEW_DRAFT, requestOf } from './draft.js';
import { TimeFields } from './TimeFields.js';

const GAME_OPTIONS = [DEFAULT_GAME, ...GAMES.filter((game) => game !== DEFAULT_GAME)].map(
  ({ name, title, tournaments }) => ({ value: name, label: title, about: tournaments[0].about }),
);

const FORMATS: Option<Draft['format']>[] = [
  { value: 'gauntlet', label: 'Gauntlet', about: 'Everybody plays the computer, when they like.' },
  {
    value: 'round-robin',
    label: 'Round robin',
    about: 'Everybody plays everybody, so entrants must be there at the same time.',
  },
];

const WAYS_IN: Option<Draft['entry']>[] = [
  { value: 'link', label: 'Anybody with the link', about: 'Entrants choose their own names.' },
  {
    value: 'roster',
    label: 'A roster',
    about: 'Each name gets a link that works once, so you know whose result is whose.',
  },
];

export function NewTournament() {
  const { draft, setDraft, discard } = useDraft(`tournament.${usePlayer().data?.id}`, NEW_DRAFT);
  const openResult = useOpenResult();
  const bind = binderOf(draft, setDraft);
  const { own, format, setup } = chosenIn(draft);
  const seats = gameNamed(draft.game).tournaments.flatMap(({ seat }) => seat ?? []);
  const setSetup = (to: object) => bind('setups').onChange({ ...draft.setups, [draft.game]: to });

  async function create() {
    const send = (roster?: TournamentRequest['roster']) =>
      bodyOf(api.POST('/v1/tournaments', { body: { ...requestOf(draft), roster } }));
    const { id } = await (draft.entry === 'roster' ? sendRoster(draft.roster, send) : send());
    discard();
    openResult({ page: 'tournament', id, tab: 'entries' }, { replace: true });
  }

  return (
    <Layout title="New tournament" lead="You get its links next. Nobody plays until you start it.">
      <Form submit="Create the tournament" action={create}>
        <div className="card stack">
          <h2 className="eyebrow">The entrants</h2>
          <Choice label="Who may enter" options={WAYS_IN} {...bind('entry')} />
          {draft.entry === 'roster' && <RosterField {...bind('roster')} />}
          <hr />
          <PrivacyFields {...binderOf(draft.privacy, bind('privacy').onChange)(draft.entry)} />
        </div>
        <div className="columns">
          <div className="card stack">
            <h2 className="eyebrow">Who plays whom</h2>
            <TextField label="Name" placeholder="Optional" maxLength={100} {...bind('name')} />
            <Choice label="Game" options={GAME_OPTIONS} {...bind('game')} />
            {seats.length > 1 && (
              <Choice
                label="Entrants play"
                options={seats}
                value={own.seat?.value ?? ''}
                onChange={bind('seat').onChange}
              />
            )}
            {own.twoSided && <Choice label="Format" options={FORMATS} {...bind('format')} />}
            <Opponents draft={draft} bind={bind} />
            <NumberField label="Seeds" min={1} max={1000} placeholder="20" {...bind('seeds')} />
            <small>
              How many different games are played against each opponent. More seeds take longer, and
              tell close entrants apart.
            </small>
            {format !== 'round-robin' && (
              <>
                <NumberField
                  label="Attempts"
                  min={1}
                  max={1000}
                  placeholder="1"
                  {...bind('attempts')}
                />
                <small>
                  An entrant who has finished may begin again on new seeds, and the latest attempt
                  counts. With many attempts and no deadline, this is a leaderboard for a term.
                </small>
              </>
            )}
          </div>
          <div className="card stack">
            <h2 className="eyebrow">The games</h2>
            <own.Fields setup={setup} onChange={setSetup} />
            <hr />
            <TimeFields turn={own.turn} bind={bind} />
            <TextField label="Secret" placeholder="Random" maxLength={200} {...bind('secret')} />
            <small>
              The seeds come from it. Give an earlier tournament’s secret to play its games again.
            </small>
          </div>
        </div>
      </Form>
    </Layout>
  );
}

function Opponents({ draft, bind }: { draft: Draft; bind: Bind }) {
  const { own, format, opponentsKey, ticked } = chosenIn(draft);
  const all = own.opponents;

  function toggle(name: string, isTicked: boolean) {
    const chosen = all.filter((each) => (each === name ? isTicked : ticked.includes(each)));
    bind('opponents').onChange({ ...draft.opponents, [opponentsKey]: chosen });
  }

  return (
    <fieldset className="field">
      <legend>{format === 'round-robin' ? 'Also taking part' : 'Opponents'}</legend>
      <div className="opponents">
        {all.map((name) => (
          <Checkbox
            key={name}
            label={builtInName(draft, name)}
            value={ticked.includes(name)}
            onChange={(isTicked) => toggle(name, isTicked)}
          />
        ))}
      </div>
    </fieldset>
  );
}
