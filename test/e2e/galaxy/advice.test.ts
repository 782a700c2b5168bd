import { adviceFor } from '../../../web/src/galaxy/panel/advice.js';
import { register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { aid, build } from './orders.js';
import { start } from './seat.js';

const server = useServer();

it.each([20, 100])(
  'wins the first stage by following the browser’s advice every %i cycles',
  async (cycles) => {
    const ada = await register(server);
    const rules = await ada.ok('GET', '/v1/rules/galaxy');
    const seat = await start(ada, { stage: 'first-light' });
    let galaxy = seat.opening;
    while (!galaxy.winner && galaxy.cycle < 2000) {
      const draft = adviceFor(galaxy, rules).action?.draft;
      if (!draft) galaxy = await seat.advance({ cycles });
      else {
        const { type, planetId, materials } = draft;
        const order = type === 'aid' ? aid(planetId, materials) : build(planetId, 'mine');
        ({ galaxy } = await seat.give([order]));
      }
    }
    expect(galaxy).toMatchObject({ winner: 'red', endReason: 'capital-defected' });
  },
);
