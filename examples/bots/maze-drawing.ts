// Turns a plan into an answer's `debug`, which `starmaze replay` draws on the board.
import type { Schemas } from '../../src/client/index.js';
import type { Plan } from './maze-strategy.js';

type Point = Schemas['Point'];

export function draw({ path, isSafe, hasWayOut }: Plan) {
  const goal = isSafe ? 'to a safe cookie' : 'no cookie is safe';
  const color = isSafe && hasWayOut ? 'lime' : 'orange';
  return {
    text: hasWayOut ? goal : `cornered, ${goal}`,
    marks: path.length > 1 ? [{ ...path.at(-1), color }] : [],
    lines: straightRuns(path).map((run) => ({ ...run, color })),
  };
}

function straightRuns(path: Point[]): { from: Point; to: Point }[] {
  const runs: { from: Point; to: Point }[] = [];
  for (const [index, to] of path.entries()) {
    const from = path[index - 1];
    // A step that wraps around the edge would be drawn right across the board.
    if (!from || Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > 1) continue;
    const run = runs.at(-1);
    if (run?.to === from && (run.from.x === to.x || run.from.y === to.y)) run.to = to;
    else runs.push({ from, to });
  }
  return runs;
}
