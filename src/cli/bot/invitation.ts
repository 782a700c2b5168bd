import { userInfo } from 'node:os';
import { bodyOf, type Client, type Schemas } from '../../client/index.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { hasRememberedToken, signIn } from '../connect/sign-in.js';
import type { Run } from '../runner/run.js';
import type { BotOptions } from './bot-options.js';
import type { TournamentLink } from './link.js';

type Tournament = Schemas['Tournament'];

/** A tournament, as seen by the player who has its entry or will take it. */
export interface Invitation {
  api: Client;
  tournament: Tournament;
}

export interface Entered extends Invitation {
  entry: Schemas['Entry'];
}

/**
 * Signs in, and reads the tournament. A player has only one entry, so a link or a name that is for
 * another entry gets a new player. The player is remembered with the link, for the next run.
 */
export async function openInvitation(link: TournamentLink, options: BotOptions, run: Run) {
  const { name, token } = options;
  const tokenName = tokenNameOf(link, options);
  const isRerun = hasRememberedToken(tokenName);
  const names = isRerun ? [tokenName] : [link.url, tokenName];
  const invitation = await open(link, options, run, { names });

  const { status, invitedEntryId } = invitation.tournament;
  const own = ownEntry(invitation.tournament);
  if (token || !own) return invitation;
  const isNewName = !isRerun && status === 'open' && name !== undefined && name !== own.name;
  const isForAnotherEntry = invitedEntryId ? invitedEntryId !== own.id : isNewName;
  return isForAnotherEntry ? openAsNewPlayer(link, options, run) : invitation;
}

/** Enters the tournament, unless an earlier run has. */
export async function enter(
  invitation: Invitation,
  link: TournamentLink,
  options: BotOptions,
  run: Run,
): Promise<Entered> {
  const { api, tournament } = invitation;
  const { id, inviteCode } = link;
  const own = ownEntry(tournament);
  if (own && own.id === (tournament.invitedEntryId ?? own.id)) return { ...invitation, entry: own };
  if (!inviteCode) throw new OperatorError('you have not entered, and the link has no inviteCode');

  const body = { inviteCode, name: options.name ?? (options.token ? undefined : loginName()) };
  const call = api.POST('/v1/tournaments/{id}/entries', { params: { path: { id } }, body });
  const { error } = await call;
  if (error?.code === 'name-taken') throw new OperatorError(`${error.detail} with --name`);
  // Another run on this machine has entered the remembered player in the meantime.
  if (error?.code === 'already-entered' && !options.token) {
    return enter(await openAsNewPlayer(link, options, run), link, options, run);
  }
  return { ...invitation, entry: await bodyOf(call) };
}

const tokenNameOf = ({ url, id, inviteCode }: TournamentLink, { name }: BotOptions): string =>
  `${url} ${JSON.stringify([id, inviteCode, name])}`;

const openAsNewPlayer = (link: TournamentLink, options: BotOptions, run: Run) =>
  open(link, options, run, { names: [tokenNameOf(link, options)], asNewPlayer: true });

async function open(
  link: TournamentLink,
  { name, token, registrationKey = '' }: BotOptions,
  run: Run,
  { names, asNewPlayer }: { names: string[]; asNewPlayer?: boolean },
): Promise<Invitation> {
  const credentials = { token, registrationKey, asNewPlayer, playerName: name ?? loginName() };
  const api = await signIn({ url: link.url, names }, credentials, run.clientOptions);
  return { api, tournament: await readTournament(api, link) };
}

async function readTournament(api: Client, { id, inviteCode }: TournamentLink) {
  const call = api.GET('/v1/tournaments/{id}', { params: { path: { id }, query: { inviteCode } } });
  if ((await call).response.status !== 404) return bodyOf(call);
  throw new OperatorError(
    "the link is wrong, or its code has been used. If you used it in a browser or on another machine, give that player's --token, or ask the organiser for a new link",
  );
}

const ownEntry = ({ entries, yourEntryId }: Tournament) =>
  entries.find(({ id }) => id === yourEntryId);

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user who has no name.
    return 'Bot';
  }
}
