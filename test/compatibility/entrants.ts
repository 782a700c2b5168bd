import { clearCorridor, idle } from '../support/tournaments.js';

/** The bots that play the recorded tournaments, before and after an upgrade, and how their games end. */
export const ROLES = {
  maze: { bot: clearCorridor, endReason: 'cleared' },
  galaxy: { bot: idle, endReason: 'max-cycles' },
  ghosts: {
    bot: ({ turn, toMove }) => ({ turn, ghosts: toMove.map(() => 'right') }),
    endReason: 'out-of-lives',
  },
};

/** A player who has an entry in the tournament at `url`, as `playAll` takes one. */
export const entrantOf = (client, url) => ({
  turns: (body) => client.ok('POST', `${url}/turns`, body),
});
