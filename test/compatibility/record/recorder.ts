import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { register } from '../../support/client.js';
import { gamesOf } from '../../support/tournaments.js';
import { forecastOf, itemsOf, playOf } from '../responses.js';
import { entrantOf } from '../entrants.js';

/** These times move on by as long as no server was up, so they are not recorded. */
const DEADLINES = ['forfeitAt', 'msLeftAt'];

/** Writes down what a server returns, for the tests of later releases to expect. */
export class Recorder {
  players = {};
  reads = [];
  receipts = [];
  tournaments = [];

  constructor(server, folder) {
    Object.assign(this, { server, folder });
  }

  async register(player) {
    return (this.players[player] = Object.assign(await register(this.server, player), { player }));
  }

  /** Sends a request with an `Idempotency-Key`. A repeat must give the same `field`. */
  async keyed(client, key, url, request, field) {
    const { ok, status, body, text } = await client.post(url, request).set('Idempotency-Key', key);
    if (!ok) throw new Error(`POST ${url} gave ${status}: ${text}`);
    this.receipts.push({
      player: client.player,
      key,
      url,
      request,
      status,
      outcome: { [field]: body[field] },
    });
    return body;
  }

  async read(client, url) {
    this.reads.push({ player: client.player, url, body: await client.ok('GET', url) });
  }

  /** Records a game that will not change again. Its past and its save file are the first seat's. */
  async game(name, url, ...clients) {
    const [client] = clients;
    const seats = [];
    for (const each of clients) {
      const [state, feed] = [await each.ok('GET', url), await itemsOf(each, `${url}/reports`)];
      seats.push({ player: each.player, state, feed });
    }
    const { cycle, moveCount, endReason } = seats[0].state;
    const past = {};
    for (const at of [0, Math.ceil((cycle ?? moveCount) * 0.9)]) {
      past[at] = playOf(await client.ok('GET', `${url}?at=${at}`));
    }
    const game = { name, url, isOver: endReason !== null, seats, past };
    if (cycle === undefined) game.turns = await itemsOf(client, `${url}/turns`);
    else if (!game.isOver) game.forecast = await forecastOf(client, url);

    this.writeJson(`games/${name}.json`, game);
    const save = await client.get(`${url}/export`);
    if (save.ok) this.write(`saves/${name}.json`, save.text);
    else if (save.body.code !== 'locked-until-end') throw new Error(save.text);
  }

  /** Records a tournament under way: what its organiser reads, and the turns that wait for each entrant. */
  async tournament(name, { url, setup }, organiser, entrants, unclaimedCode) {
    const waiting = {};
    for (const client of entrants) {
      const reply = await entrantOf(client, url).turns({ limit: 0 });
      const turns = reply.turns.map(({ gameId, at, game }) => ({ gameId, at, game }));
      waiting[client.player] = { ...reply, turns };
    }
    const results = (await gamesOf(organiser, { url })).filter(({ endReason }) => endReason);
    if (results.length === 0 || Object.values(waiting).every(({ turns }) => turns.length === 0)) {
      throw new Error(`${name} must have both a finished game and one under way.`);
    }
    for (const part of ['', '/games', '/standings']) await this.read(organiser, url + part);
    const game = setup.seat ?? setup.game;
    this.tournaments.push({ name, url, game, waiting, results, unclaimedCode });
  }

  /** All that the database holds besides its games. */
  async finish() {
    const { players, reads, receipts, tournaments } = this;
    const tokens = Object.fromEntries(
      Object.values(players).map(({ player, token }) => [player, token]),
    );
    const { stages } = await players.ada.ok('GET', '/v1/campaign');
    const stagesWon = stages.filter(({ won }) => won).map(({ id }) => id);
    this.writeJson('database.json', { tokens, reads, receipts, stagesWon, tournaments });
  }

  writeJson(file, value) {
    const text = JSON.stringify(value, (key, field) =>
      DEADLINES.includes(key) ? undefined : field,
    );
    this.write(file, `${text}\n`);
  }

  write(file, text) {
    const path = join(this.folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
