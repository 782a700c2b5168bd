import { Command, InvalidArgumentError, Option } from 'commander';
import { againstMaster, againstOthers, searchHard, searchMaster, timing } from './adversarial.js';
import { colonyDefences, rivalries } from './balance.js';
import { campaign } from './campaign.js';
import { cost } from './cost.js';
import { type Figure, lineOf } from './figure.js';
import { CONDITIONS, type Conditions } from './match.js';
import { guards, shipTypes } from './ships.js';
import { easyLevel, levels, roundRobin, selfPlay } from './strength.js';

type Measure = (seeds: readonly number[]) => Iterable<Figure>;

interface Part {
  readonly title: string;
  readonly measures: Measure[];
}

/** Takes the measures under each of the conditions in turn. */
function underEach(
  ...measures: ((seeds: readonly number[], conditions: Conditions) => Iterable<Figure>)[]
): Measure {
  return function* (seeds) {
    for (const [name, conditions] of Object.entries(CONDITIONS)) {
      yield { name: `— ${name}`, measured: '' };
      for (const measure of measures) yield* measure(seeds, conditions);
    }
  };
}

const PARTS: Record<string, Part> = {
  levels: { title: 'The levels', measures: [easyLevel, underEach(levels)] },
  endings: { title: 'How games end', measures: [underEach(roundRobin, selfPlay)] },
  timing: { title: 'Aid that is hidden from the computer’s plans', measures: [underEach(timing)] },
  scripts: { title: 'Master against the scripts', measures: [underEach(againstMaster)] },
  'lower-levels': { title: 'The other levels, in sealed turns', measures: [againstOthers] },
  'search-hard': { title: 'Hard against a searched script', measures: [underEach(searchHard)] },
  'search-master': {
    title: 'Master against searched scripts',
    measures: [underEach(searchMaster)],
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
    50,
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
