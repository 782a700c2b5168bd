import { clearCorridor, idle } from '../support/tournaments.js';

/** The bots that play the recorded tournaments, before and after an upgrade. */
export const BOTS = { maze: clearCorridor, galaxy: idle };

/** A player who has an entry in the tournament at `url`, as `playAll` takes one. */
export const entrantOf = (client, url) => ({
  turns: (body) => client.ok('POST', `${url}/turns`, body),
});
