import { Command, InvalidArgumentError, Option } from 'commander';
import { fixedScripts, searchedScripts, timing } from './adversarial.js';
import { colonyDefences, rivalries } from './balance.js';
import { campaign } from './campaign.js';
import { cost } from './cost.js';
import { type Figure, lineOf } from './figure.js';
import { guards, shipTypes } from './ships.js';
import { evenGames, levels, underFog } from './strength.js';

interface Part {
  readonly title: string;
  readonly measures: ((seeds: readonly number[]) => Iterable<Figure>)[];
}

const PARTS: Record<string, Part> = {
  levels: { title: 'The levels', measures: [levels] },
  fog: { title: 'The levels under fog', measures: [underFog] },
  even: { title: 'A level against itself', measures: [evenGames] },
  timing: { title: 'Aid that is hidden from the computer’s plans', measures: [timing] },
  scripts: { title: 'The scripts, as they are written', measures: [fixedScripts] },
  'search-hard': { title: 'Scripts searched against hard', measures: [searchedScripts('hard')] },
  'search-master': {
    title: 'Scripts searched against master',
    measures: [searchedScripts('master')],
  },
  cost: { title: 'Time for a cycle, on default galaxies', measures: [cost] },
  rivalries: { title: 'Variant against variant, won to lost', measures: [rivalries] },
  ships: { title: 'Ships', measures: [shipTypes] },
  defences: { title: 'Defences outside the capital', measures: [guards, colonyDefences] },
  campaign: { title: 'Challengers who win each stage', measures: [campaign] },
};

/** The levels were tuned on seeds below 10,000. */
const FIRST_SEED = 1_000_000;

function wholeFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

const { games, seed, only } = new Command('bench:computer')
  .description(
    'Measures the galaxy’s computer, the balance and the campaign against their targets.',
  )
  .option(
    '--games <n>',
    'galaxies for each pairing, each played from both seats',
    wholeFrom(1, 100_000),
    200,
  )
  .option('--seed <n>', 'the first galaxy’s seed', wholeFrom(0, 2 ** 31), FIRST_SEED)
  .addOption(new Option('--only <parts...>', 'run only these').choices(Object.keys(PARTS)))
  .parse()
  .opts<{ games: number; seed: number; only?: string[] }>();

const seeds = Array.from({ length: games }, (_, i) => seed + i);
console.log(`The computer, on ${games} galaxies from seed ${seed}, each from both seats`);
console.log('A record such as 7-2-1 is games won, drawn and lost.');
for (const [name, { title, measures }] of Object.entries(PARTS)) {
  if (only && !only.includes(name)) continue;
  console.log(`\n${title}`);
  for (const measure of measures) {
    for (const figure of measure(seeds)) {
      console.log(lineOf(figure));
      if (figure.target?.isMet === false) process.exitCode = 1;
    }
  }
}
