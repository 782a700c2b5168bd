import { refusal, register } from '../../support/client.js';
import { useServer } from '../../support/server.js';
import { answersTo, resign, startTournament } from '../../support/tournaments.js';
import { allDebug, DEBUG_GAMES, startGame } from './debug-games.js';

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

it.each(DEBUG_GAMES)(
  "counts a $game bot's logs towards its owner's bytes, and drops them at the limit",
  async (kind) => {
    const { organiser, tournament, ada, game, answer } = await startGame(server, kind);
    const sent = { ...kind.wait, log: 'x'.repeat(16_000), debug: { text: 'x'.repeat(32_000) } };
    const results = [];
    for (let turn = 0; turn < 25; turn++) results.push(await answer(sent));
    const dropped = { refusals: [], warnings: [expect.stringContaining('your storage is full')] };
    expect(results).toEqual([...Array(22).fill({ refusals: [] }), ...Array(3).fill(dropped)]);
    expect(await allDebug(ada, game)).toHaveLength(22);
    expect(await answer(kind.wait)).toEqual({ refusals: [] });
    expect(game.at).toBe(26 * kind.step);

    const keyed = ada.post(`${tournament.url}/turns`, {
      answers: [{ gameId: game.id, at: game.at, ...sent }],
    });
    const { body } = await keyed.set('Idempotency-Key', 'k').expect(200);
    expect(body).toMatchObject({ results: [dropped], turns: [{ at: 27 * kind.step }] });

    await organiser.create('/v1/maze-games');
    await refusal(ada.post('/v1/maze-games'), 409, 'limit-reached');
    await ada.delete(game.url).expect(204);
    await ada.create('/v1/maze-games');
  },
);
