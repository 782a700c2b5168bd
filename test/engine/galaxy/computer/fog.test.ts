import { LEVELS } from '../../../../src/engine/galaxy/computer/index.js';
import { observe } from '../../../../src/engine/galaxy/index.js';
import { against } from './war.js';

const FOG = { visibility: 'fog' };
const barren = { size: 20, deposits: 1, buildings: { defence: 10 } };
const NOTHING_TO_WIN = { a: barren, b: barren, c: barren, d: barren };

describe('the computer under fog', () => {
  it.each(LEVELS)('on %s, gives the same orders whatever is out of its sight', (level) => {
    const [plain, armed] = [0, 1].map(() => against(level, { a: barren, b: barren }, FOG));
    armed.red({ type: 'build', planetId: 'redHome', item: 'marauder' });
    plain.run(100);
    armed.run(100);
    expect(armed.galaxy.materials('red').usedBy.ships).toBe(500);
    expect([...plain.orders('aid'), ...plain.orders('build')]).not.toEqual([]);
    for (const type of ['aid', 'build', 'demolish', 'dispatch'])
      expect(armed.orders(type)).toEqual(plain.orders(type));
  });

  it.each(['normal', 'hard'])('on %s, scouts the enemy’s home system', (level) => {
    const war = against(level, NOTHING_TO_WIN, FOG);
    war.run(300);
    const { seenAt } = observe(war.galaxy, 'blue').planet('redHome');
    expect(seenAt ?? war.galaxy.cycle).toBeGreaterThan(200);
  });

  it('on master, raids a colony whose defence it saw only on the first map', () => {
    const a = { size: 12, deposits: 10, redLoyalty: 100, buildings: { mine: 10, defence: 1 } };
    const war = against('master', { a }, { visibility: 'fog' });
    war.red({ type: 'demolish', planetId: 'a', building: 'defence' });
    war.run(200);
    expect(war.planet('a').controller).toBe('blue');
  });

  it('fortifies its capital when much of the enemy’s output is unaccounted for', () => {
    const rich = { size: 20, deposits: 18, redLoyalty: 100, buildings: { mine: 18, defence: 2 } };
    const defencesUnder = (visibility) => {
      const war = against('hard', { ...NOTHING_TO_WIN, a: rich, b: rich }, { visibility });
      war.run(60);
      return war.planet('blueHome').garrison.defences;
    };
    expect([defencesUnder('open'), defencesUnder('fog')]).toEqual([1, 2]);
  });
});
