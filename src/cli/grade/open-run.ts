import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { RunFolder, RUNS } from '../../arena/run-folder.js';
import { contestOf } from '../../contest/tournament.js';
import { SUBMISSIONS } from '../../grading/prepared-submissions.js';
import type { Submission } from '../../grading/submissions.js';
import { OperatorError } from '../../server/config/operator-error.js';
import { newId } from '../../server/runtime/ids.js';
import { checkBots, newSettings } from '../arena/run-settings.js';
import { type Grading, IDLE, STRONG } from './grade-options.js';

/** Makes a run with an entry for each of these students, or adds those that a resumed one lacks. */
export async function openRun(grading: Grading, submissions: Submission[]): Promise<RunFolder> {
  const { game, bots, options } = grading;
  const students = submissions.map(({ student: { name } }) => ({ name }));
  const clash = students.find(({ name }) => bots.some((bot) => bot.name === name));
  if (clash) throw new OperatorError(`${clash.name} is the name of another bot. Rename it`);
  const isReplaced = (name: string) =>
    (name === STRONG && options.full !== undefined) ||
    (name === IDLE && options.floor !== undefined);
  const needed = bots.filter(({ name }) => !isReplaced(name));
  const entrants = [...students, ...needed];
  if (options.resume) return reopen(options.resume, grading, entrants);

  const settings = await newSettings({
    game,
    bots: entrants,
    options: { ...options, gauntlet: true },
  });
  const folder = await RunFolder.create(settings);
  await mkdir(join(folder.path, SUBMISSIONS));
  return folder;
}

async function reopen(
  id: string,
  grading: Grading,
  entrants: { name: string }[],
): Promise<RunFolder> {
  const folder = await RunFolder.open(id);
  if (!folder || !existsSync(join(folder.path, SUBMISSIONS))) {
    throw new OperatorError(`there is no run ${id} of starmaze grade in ${RUNS}`);
  }
  const { game, bots, options, run } = grading;
  const { setup, entries } = folder.settings;
  const opponentsIn = (all: readonly { name: string; isOpponent?: boolean }[]) =>
    all.flatMap(({ name, isOpponent }) => (isOpponent ? [name] : [])).join(', ');
  const isSameSeat = contestOf({ game, seat: options.seat }) === contestOf(setup);
  if (!isSameSeat || opponentsIn(bots) !== opponentsIn(entries)) {
    const seat = setup.seat ? ` --seat ${setup.seat}` : '';
    const against = opponentsIn(entries) && `, against ${opponentsIn(entries)}`;
    throw new OperatorError(`to resume, give the same game: ${setup.game}${seat}${against}`);
  }
  run.status.say('A run that is resumed keeps its seeds and its other settings.');
  const added = entrants
    .filter(({ name }) => !entries.some((entry) => entry.name === name))
    .map(({ name }) => ({ id: newId(), name }));
  checkBots(setup, [...entries, ...added]);
  return added.length > 0 ? folder.withMoreEntries(added) : folder;
}
