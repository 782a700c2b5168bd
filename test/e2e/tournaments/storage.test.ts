import { refusal, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { answersTo, resign, startTournament } from '../../support/tournaments.js';

const server = useServer({ MAX_STORAGE_MB: 1 });

it("counts games towards the organiser's bytes, and lets those under way finish at the limit", async () => {
  const organiser = await register(server);
  const board = await organiser.create('/v1/boards/generate', { seed: 1, size: 63, screens: 5 });
  const request = { game: 'maze', seeds: 50, settings: { boardId: board.id } };
  const [{ url }, ada] = await startTournament(organiser, request, 'Ada');
  const { turns } = await ada.turns({ limit: 64 });
  expect(turns.length).toBeGreaterThan(1);
  await refusal(organiser.post('/v1/maze-games'), 409, 'limit-reached');
  await ada.create('/v1/maze-games');

  const reply = await ada.turns({ answers: answersTo(turns, () => ({ move: 'pass' })) });
  expect(reply.turns.map(({ at }) => at)).toEqual(turns.map(() => 1));
  await ada.turns({ answers: answersTo(reply.turns, resign) });
  const { detail } = await refusal(ada.post(`${url}/turns`), 409, 'limit-reached');
  expect(detail).toContain("organiser's storage");

  await organiser.delete(url).expect(204);
  await organiser.create('/v1/maze-games');
});
