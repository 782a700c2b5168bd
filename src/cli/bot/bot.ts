import { type Bot, MAX_FAILURES_IN_A_ROW } from '../../bots/bot-game.js';
import { Entrant } from '../../bots/entrant.js';
import { gamesOnServer, type Tallies } from '../../bots/played-games.js';
import { practise } from '../../bots/practice.js';
import { bodyOf } from '../../client/index.js';
import type { TournamentRules } from '../../contest/tournament.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { serverFlags } from '../connect/command-line.js';
import { botCommand } from '../runner/bot-command.js';
import { botEnvironment } from '../runner/bot-environment.js';
import { botSummary } from '../runner/bot-summary.js';
import { refuseOldServer } from '../runner/refuse-old-server.js';
import { Run } from '../runner/run.js';
import { standingsTable } from '../runner/standings-text.js';
import { indent } from '../runner/status-line.js';
import { attemptsText, beginAttempt } from './attempts.js';
import type { BotOptions } from './bot-options.js';
import { confirmEntry } from './confirm-entry.js';
import { enter, type Entered, openInvitation } from './invitation.js';
import { howToOpenPage, parseLink } from './link.js';

export async function runBot(linkText: string, words: string[], options: BotOptions) {
  const link = parseLink(linkText);
  const run = new Run();
  const onOutput =
    options.verbose && ((line: string, place: string) => run.status.say(`${place}: ${line}`));
  const onWarning = (text: string) => run.status.sayOnce(`The bot ${text}`);

  await run.during(async () => {
    const invitation = await openInvitation(link, options, run);
    const { tournament } = invitation;
    refuseOldServer(tournament);
    if (!options.yes) await confirmEntry(tournament, run);
    const command = botCommand(tournament.setup, words);
    const bot = { command, env: botEnvironment(), onOutput, onWarning };
    if (tournament.status !== 'finished') await tryBot(tournament, bot, run);
    let entered = await enter(invitation, link, options, run);
    const { name, label } = entered.entry;
    run.status.say(
      `Playing in ${tournament.name} as ${name}.${label ? ` Others see you as ${label}.` : ''}`,
    );
    run.status.say(howToOpenPage(link));
    if (options.again) entered = await beginAttempt(entered, run);
    else if (entered.entry.isOver) run.status.say('Your time to play has ended.');

    const { isGivenUp, tallies } = await playGames(entered, bot, options.jobs, run);
    run.status.close();
    const remaining = await printResults(entered, tallies, link.url);
    if (remaining === 0) return;
    const advice = `Run the same command to play the games that are left (${remaining}).`;
    if (!isGivenUp) run.status.say(`Stopped. ${advice}`);
    else
      throw new OperatorError(`the bot failed ${MAX_FAILURES_IN_A_ROW} games in a row. ${advice}`);
  });
}

async function tryBot(tournament: Entered['tournament'], bot: Bot, run: Run): Promise<void> {
  const failure = await practise(tournament as TournamentRules, bot, run.signals.stop);
  if (failure === undefined) return;
  run.status.say(indent(failure));
  throw new OperatorError('the bot failed its practice turn, so no game was played');
}

/** A bot `isGivenUp` if it failed so often that the remaining games were left alone. */
async function playGames(entered: Entered, bot: Bot, jobs: number, run: Run) {
  const { api, tournament } = entered;
  const { played, remaining, attempt = 1 } = await ownStanding(entered);
  // In the middle of a later attempt, the standing's `played` is that of the whole one before.
  const playedBefore = attempt < entered.entry.attempt ? played - remaining : played;
  const tallies: Tallies = new Map();
  let total = playedBefore + remaining;
  let [failuresInARow, isGivenUp, hasWaited] = [0, false, false];

  run.leavesClocksRunning = true;
  await new Entrant({
    ...run.signals,
    api,
    tournament,
    bot,
    jobs,
    onWaitingForStart() {
      if (!hasWaited) run.status.say('Waiting for the organiser to start the tournament.');
      hasWaited = true;
    },
    onFailure(report) {
      run.status.say(`A game is forfeited. ${report.replace(/\n.*/s, '')}`);
      isGivenUp ||= ++failuresInARow >= MAX_FAILURES_IN_A_ROW;
      if (isGivenUp) run.drain();
    },
    onGameEnd({ gameId, tally, hasFailed, remaining }) {
      tallies.set(gameId, tally);
      if (!hasFailed) failuresInARow = 0;
      // A round robin grows with each entry that comes before its start.
      total = Math.max(total, playedBefore + tallies.size + remaining);
      run.status.progress(playedBefore + tallies.size, total);
    },
  }).play();
  return { isGivenUp, tallies };
}

/** @returns how many games are still to play */
async function printResults(entered: Entered, tallies: Tallies, server: string): Promise<number> {
  const { api, tournament, entry } = entered;
  const standing = await ownStanding(entered);
  const games = await gamesOnServer(api, tournament.id, new Map([[entry.name, tallies]]), entry.id);
  const summary = botSummary(tournament.setup, standing, games, serverFlags({ server }));
  const table = standingsTable(tournament.setup, [standing]);
  console.log([table, attemptsText(entered, standing), summary].filter(Boolean).join('\n\n'));
  return standing.remaining;
}

async function ownStanding({ api, tournament, entry }: Entered) {
  const params = { path: { id: tournament.id } };
  const { items, caveat } = await bodyOf(api.GET('/v1/tournaments/{id}/standings', { params }));
  if (items.length === 0 && caveat)
    throw new OperatorError('the tournament ended without being started, so nobody is marked');
  const standing = items.find((row) => row.entryId === entry.id);
  if (!standing) throw new OperatorError('the organiser has removed your entry');
  return standing;
}
