import { useQuery } from '@tanstack/react-query';
import { api, bodyOf } from '../api/client.js';
import type { GameInTournaments } from '../game/GameScreens.js';
import type { Settings } from '../game/settings.js';
import type { Tournament } from '../tournaments/types.js';
import { ErrorMessage } from '../ui/ErrorMessage.js';
import { binderOf, Choice, NumberField, type Option, Slider } from '../ui/fields.js';
import { count, figure, shareText, whole } from '../ui/words.js';
import { CLASSIC } from './launcher/BoardPicker.js';
import { BoardSelect } from './launcher/BoardSelect.js';

interface Setup {
  boards: 'generated' | 'one';
  boardId: string;
  size: number;
  screens: number;
  startScreen?: number;
  maxMoves?: number;
}

export const PLAYERS: GameInTournaments<Setup> = {
  seat: { value: 'player', label: 'Player', about: 'They eat cookies, for points.' },
  about: 'Everybody plays the same mazes.',
  twoSided: false,
  turn: 'move',
  opponents: ['random', 'chase', 'pack', 'master'],
  defaultOpponents: ['random', 'chase', 'pack'],
  opponentNoun: 'ghosts',
  score: {
    title: 'Mean score',
    isShare: false,
    text: whole,
    gridCaption: 'Each entry’s mean score against each kind of ghost.',
  },
  endReasons: {
    cleared: 'Cleared every screen',
    'out-of-lives': 'Caught by the ghosts',
    'max-moves': 'Reached the move limit',
  },
  recordOf: ({ wins, losses }) => `${figure(wins)} cleared, ${figure(losses)} lost`,
  settingsOf,
  defaultSetup: { boards: 'generated', boardId: CLASSIC, size: 19, screens: 5 },
  Fields,
  requestOf({ boards, boardId, size, screens, startScreen, maxMoves }) {
    const board = boards === 'one' ? { boardId } : { size, screens };
    return { settings: { ...board, startScreen }, maxMoves };
  },
};

export const GHOSTS: GameInTournaments<Setup> = {
  ...PLAYERS,
  seat: { value: 'ghosts', label: 'Ghosts', about: 'Their bots hunt. An early catch scores most.' },
  isForBots: true,
  opponents: ['greedy', 'careful', 'expert'],
  defaultOpponents: undefined,
  opponentNoun: 'player',
  score: {
    title: 'Mean score',
    isShare: true,
    text: shareText,
    gridCaption: 'Each entry’s mean score against each player, in percent.',
  },
  endReasons: {
    cleared: 'The player cleared every screen',
    'out-of-lives': 'Took all three lives',
    'max-moves': 'Reached the move limit',
  },
  recordOf: ({ wins, opponentScore: points }) =>
    `${figure(wins)} won${points === undefined ? '' : ` · the players scored ${whole(points)} points a game`}`,
};

function settingsOf({ setup: { settings, maxMoves = 0 } }: Tournament): Settings {
  const { boardId, size, screens = 1, startScreen = 1 } = settings;
  return {
    Boards: boardId
      ? 'One board, chosen by the organiser'
      : `A new one for each seed, of size ${size}, with ${count(screens, 'screen')}`,
    ...(startScreen > 1 && { 'First screen': String(startScreen) }),
    'Most moves': `${figure(maxMoves)} in a game`,
  };
}

const MAX_PAGE = 500;

const BOARDS: Option<Setup['boards']>[] = [
  { value: 'generated', label: 'New for each seed', about: 'Nobody sees a board before its game.' },
  { value: 'one', label: 'One board', about: 'The seeds vary only the ghosts and the portals.' },
];

function Fields({ setup, onChange }: { setup: Setup; onChange: (setup: Setup) => void }) {
  const bind = binderOf(setup, onChange);
  return (
    <>
      <Choice label="Boards" options={BOARDS} {...bind('boards')} />
      {setup.boards === 'one' ? (
        <BoardField {...bind('boardId')} />
      ) : (
        <div className="columns">
          <Slider label="Size" min={9} max={64} {...bind('size')} />
          <Slider label="Screens" min={1} max={12} {...bind('screens')} />
        </div>
      )}
      <div className="columns field-pair">
        <NumberField label="First screen" min={1} placeholder="1" {...bind('startScreen')} />
        <NumberField
          label="Most moves in a game"
          min={1}
          placeholder="3000"
          {...bind('maxMoves')}
        />
      </div>
    </>
  );
}

function BoardField({ value, onChange }: { value: string; onChange: (id: string) => void }) {
  const { data, error } = useQuery({
    queryKey: ['all-boards'],
    queryFn: () => bodyOf(api.GET('/v1/boards', { params: { query: { limit: MAX_PAGE } } })),
    refetchOnWindowFocus: true,
  });
  return (
    <>
      <BoardSelect boards={data?.items} value={value} onChange={onChange} />
      <ErrorMessage error={error} />
      <small>Boards that you upload on the Maze page are listed here.</small>
    </>
  );
}
