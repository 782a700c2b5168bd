import type { GameInTournaments } from '../game/GameScreens.js';
import type { Settings } from '../game/settings.js';
import type { Tournament } from '../tournaments/types.js';
import { binderOf, Choice, NumberField } from '../ui/fields.js';
import { count, figure, shareText } from '../ui/words.js';
import { DEFAULT_SHAPE, ShapeFields } from './launcher/ShapeFields.js';
import { VISIBILITIES } from './settings.js';

interface Setup {
  shape: typeof DEFAULT_SHAPE;
  visibility: string;
  maxCycles?: number;
  cyclesPerTurn?: number;
}

export const TOURNAMENT: GameInTournaments<Setup> = {
  about: 'Each galaxy is played from both sides.',
  twoSided: true,
  turn: 'turn',
  opponents: ['easy', 'normal', 'hard', 'master'],
  opponentNoun: 'computer',
  score: {
    title: 'Share of points',
    isShare: true,
    text: shareText,
    gridCaption:
      'The percentage of the points that each row took from each column. A draw is half.',
  },
  endReasons: {
    'capital-conquered': 'Capital conquered',
    'capital-defected': 'Capital changed sides',
    'both-capitals-taken': 'Both capitals fell',
    'max-cycles': 'Reached the last cycle',
  },
  recordOf: ({ wins, draws, losses }) =>
    `${figure(wins)} won, ${figure(draws)} drawn, ${figure(losses)} lost`,
  settingsOf,
  defaultSetup: { shape: DEFAULT_SHAPE, visibility: 'sealed' },
  Fields,
  requestOf: ({ shape, maxCycles, visibility, cyclesPerTurn }) => ({
    settings: { ...shape, maxCycles, visibility },
    cyclesPerTurn,
  }),
};

function settingsOf({ setup: { settings, cyclesPerTurn = 1 } }: Tournament): Settings {
  const { systems = 0, planetsPerSystem: planets, mirrored, visibility, maxCycles = 0 } = settings;
  const size = `${count(systems, 'system')} of ${planets?.min} to ${planets?.max} planets`;
  return {
    Galaxies: mirrored ? `${size}, mirrored` : size,
    Turns: count(cyclesPerTurn, 'cycle'),
    Secrecy: VISIBILITIES.find(({ value }) => value === visibility)?.label ?? String(visibility),
    'Last cycle': figure(maxCycles),
  };
}

function Fields({ setup, onChange }: { setup: Setup; onChange: (setup: Setup) => void }) {
  const bind = binderOf(setup, onChange);
  return (
    <>
      <Choice label="Secrecy" options={VISIBILITIES} {...bind('visibility')} />
      <div className="columns field-pair">
        <NumberField label="Cycles in a turn" min={1} placeholder="10" {...bind('cyclesPerTurn')} />
        <NumberField label="Last cycle" min={1} placeholder="3000" {...bind('maxCycles')} />
      </div>
      <details>
        <summary>Shape the stars</summary>
        <div className="stack">
          <ShapeFields shape={setup.shape} onChange={bind('shape').onChange} />
        </div>
      </details>
    </>
  );
}
