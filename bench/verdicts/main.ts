// Usage: npm run bench:verdicts [-- fixed|sequential|power [RUNS]]
import { Random } from '../../src/engine/random.js';
import { ABOVE_MARGIN, BEYOND_LIMITS, EQUAL, UNEQUAL } from './settings.js';
import {
  isReallyAhead,
  percentOf,
  playFixed,
  playUntilVerdict,
  type Setting,
} from './simulation.js';

const [part, runsText = '2000'] = process.argv.slice(2);
const runs = Number(runsText);
const SEEDS = [2, 3, 5, 10, 20, 30, 50, 100, 300];

function table(
  title: string,
  settings: Record<string, Setting>,
  columns: (string | number)[],
  measure: (setting: Setting, random: Random) => number[],
): void {
  const show = (name: string, cells: (string | number)[]) =>
    console.log(name.padEnd(40) + cells.map((cell) => String(cell).padStart(8)).join(''));
  console.log(`\n${title}, in ${runs} runs each`);
  show('', columns);
  for (const [name, setting] of Object.entries(settings)) {
    const figures = measure(setting, new Random(1, name));
    show(
      name,
      figures.map((figure) => Number(figure.toFixed(1))),
    );
  }
}

function fixedCalls(title: string, settings: Record<string, Setting>, sizes: number[]): void {
  table(`${title}: % called different, by seeds`, settings, sizes, (setting, random) =>
    sizes.map((seeds) => percentOf(runs, () => isReallyAhead(playFixed(setting, seeds, random)))),
  );
}

function sequentialCalls(title: string, settings: Record<string, Setting>): void {
  // A margin can only end a run before it is called `ahead`, so 0 is the worst case.
  const margin = { amount: 0, isPercent: false };
  table(`${title}: % called different by the sequential test`, settings, [], (setting, random) => [
    percentOf(runs, () => playUntilVerdict(setting, random, margin).outcome === 'ahead'),
  ]);
}

function outcomes(title: string, settings: Record<string, Setting>): void {
  const columns = ['% ahead', 'by 100', '% equal', 'median', '95th'];
  table(
    `${title}: verdicts and seeds at the default margin`,
    settings,
    columns,
    (setting, random) => {
      const verdicts = Array.from({ length: runs }, () => playUntilVerdict(setting, random));
      const ahead = verdicts.filter(
        ({ outcome, entryId }) => outcome === 'ahead' && entryId === 'a',
      );
      const equal = verdicts.filter(({ outcome }) => outcome === 'equal');
      const sizes = verdicts.map(({ seeds }) => seeds).sort((a, b) => a - b);
      const counted = [ahead, ahead.filter(({ seeds }) => seeds <= 100), equal];
      return [
        ...counted.map(({ length }) => (100 * length) / runs),
        ...[0.5, 0.95].map((share) => sizes[Math.floor(share * runs)]!),
      ];
    },
  );
}

if (!part || part === 'fixed') {
  fixedCalls('Equal bots', EQUAL, SEEDS);
  fixedCalls('Equal bots beyond the limits', BEYOND_LIMITS, SEEDS);
}
if (!part || part === 'sequential') {
  sequentialCalls('Equal bots', EQUAL);
  sequentialCalls('Equal bots beyond the limits', BEYOND_LIMITS);
}
if (!part || part === 'power') {
  fixedCalls('Unequal bots', UNEQUAL, [5, 10, 20, 50]);
  outcomes('Unequal bots', UNEQUAL);
  outcomes('Bots just over the margin apart', ABOVE_MARGIN);
}
