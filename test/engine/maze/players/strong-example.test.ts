import { draw } from '../../../../examples/bots/maze-ghosts-drawing.js';
import { choosePlans } from '../../../../examples/bots/maze-ghosts-strategy.js';
import { readDrawing } from '../../../../src/contest/debug/read-drawing.js';
import { generateBoard } from '../../../../src/engine/maze/board/index.js';
import { mazeFrom, startOn } from '../maze-from.js';

const plansIn = (drawing) =>
  choosePlans(mazeFrom(drawing)).map(({ name, role, move }) => `${name} ${role}: ${move}`);

describe('the strong example of ghosts', () => {
  it('sends the second ghost the other way round a loop', () => {
    const drawing = ['#######', '# %% @#', '# ### #', '#    *#', '#######'];
    expect(plansIn(drawing)).toEqual(['ghost2 chases: right', 'ghost1 cuts off: left']);
  });

  it('follows where there is no other way', () => {
    const drawing = ['#######', '#%% @*#', '#######'];
    expect(plansIn(drawing)).toEqual(['ghost2 chases: right', 'ghost1 follows: right']);
  });

  it('heads for a portal when it cannot walk to the player', () => {
    const drawing = ['#########', '#& %#&@*#', '#########'];
    expect(plansIn(drawing)).toEqual(['ghost1 has no way to the player: left']);
  });

  it('draws no line across the board', () => {
    const { lines } = draw(choosePlans(mazeFrom(['#####', '%#*@ ', '#####'])));
    expect(lines).toEqual([{ from: { x: 4, y: 1 }, to: { x: 3, y: 1 }, color: 'red' }]);
  });

  it('keeps its drawing within the limit on the largest board', () => {
    const maze = startOn(generateBoard({ seed: 0, size: 128, screens: 1 })[0], { screen: 5 });
    const { drawing } = readDrawing(draw(choosePlans(maze)));
    expect(drawing.lines.length).toBeGreaterThan(100);
  });
});
