import { STAGES } from '../../../../src/engine/galaxy/campaign.js';
import { LEVELS } from '../../../../src/engine/galaxy/computer/index.js';
import { generateMap } from '../../../../src/engine/galaxy/index.js';
import { galaxyOn, turnOf } from './war.js';

const mapOf = (stage) => stage.map ?? generateMap(stage.parameters);

function isWon(stage, seed) {
  const galaxy = galaxyOn(mapOf(stage));
  while (!galaxy.outcome) {
    turnOf(galaxy, 'red', stage.level === 'master' ? 'master' : 'hard', seed);
    turnOf(galaxy, 'blue', stage.level, stage.parameters?.seed ?? 0);
    galaxy.runCycle();
  }
  return galaxy.winner === 'red';
}

describe('the campaign', () => {
  it('has at least eight stages, each with an id of its own', () => {
    const ids = STAGES.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(ids.length).toBeGreaterThanOrEqual(8);
    for (const id of ids) expect(id).toMatch(/^[a-z]+(-[a-z]+)*$/);
  });

  it('rises from easy to master, by way of eight systems against hard', () => {
    const ranks = STAGES.map(({ level }) => LEVELS.indexOf(level));
    expect(ranks).toEqual(ranks.toSorted());
    expect(STAGES[0].level).toBe('easy');
    expect(STAGES.slice(-2).map(({ level }) => level)).toEqual(['hard', 'master']);
    expect(mapOf(STAGES.at(-2)).systems).toHaveLength(8);
  });

  it.each(STAGES)('lets good play win $name', (stage) => {
    expect([1, 2, 3, 4, 5, 6].some((seed) => isWon(stage, seed))).toBe(true);
  });
});
