import { boardFile, HUNT } from '../support/maze-games.js';
import { useSite } from './support/site.js';

const site = useSite();

it('marks ghosts, and replays a game with their drawings', async () => {
  const ada = await site.player('Ada');
  await ada.api('POST', 'boards', { name: 'Hunt', text: boardFile(...HUNT) });
  await ada.role('link', 'Tournaments').click();
  await ada.role('link', 'New tournament').click();
  expect(await ada.field('Master ghosts').isChecked()).toBe(false);
  await ada.role('radio', /^Ghosts/).check();
  await ada.field('Careful player').uncheck();
  await ada.field('Expert player').uncheck();
  await ada.field('Seeds').fill('1');
  await ada.field('One board').check();
  await ada.field('Board').selectOption({ label: 'Hunt' });
  await ada.field('First screen').fill('2');
  await ada.field('Most moves in a game').fill('10');
  await ada.inspect('tournament-new-ghosts');
  await ada.button('Create the tournament').click();
  await ada.sees(/^Maze gauntlet for the ghosts/);

  const path = ada.gamePath;
  const { inviteCode } = await ada.api('GET', path);
  await ada.api('POST', `${path}/entries`, { inviteCode });
  await ada.api('POST', `${path}/start`);
  for (let reply = { turns: [], remaining: 1 }; reply.remaining > 0;) {
    // The ghost stands still, and the player walks into it at moves 3, 6 and 9.
    const answers = reply.turns.map(({ gameId, at, turn, game }) => {
      const debug = { marks: [{ ...game.player, text: `prey ${at}` }] };
      return { gameId, at, turn, ghosts: ['up'], debug };
    });
    reply = await ada.api('POST', `${path}/turns`, { answers });
  }

  await ada.role('link', 'Standings').click();
  await ada.sees('40%');
  await ada.inspect('tournament-ghosts');
  await ada.role('link', 'Games').click();
  await ada.sees('40% · Took all three lives');
  await ada.role('link', /^Replay Ada against Greedy player/).click();
  await ada.sees('The ghosts took the last life.');
  await ada.button('Watch the replay').click();
  await ada.button('Step forward').click();
  await ada.sees('prey 1');
  await ada.button('Lost life at move 2').waitFor();
  await ada.inspect('replay-ghosts');
});

it('does not credit ghosts that gave up with what chase did', async () => {
  const ada = await site.player('Ada');
  const game = await ada.api('POST', 'maze-games', { playerStrategy: 'greedy', seed: 1 });
  await ada.open(`maze-games/${game.id}`);
  await ada.sees('A bot plays the ghosts');
  await ada.api('POST', `maze-games/${game.id}/resign`);
  await ada.dialog('The ghosts’ bot forfeits').waitFor();
  await ada.inspect('ghosts-forfeit');
});
