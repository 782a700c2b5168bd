import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { register } from '../../support/client.js';
import { forecastOf, itemsOf, playOf } from '../answers.js';

/** Writes down what a server answers, for the tests of later releases to expect. */
export class Recorder {
  players = {};
  reads = [];
  receipts = [];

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
    this.write(`saves/${name}.json`, (await client.get(`${url}/export`).expect(200)).text);
  }

  /** All that the database holds besides its games. */
  async finish() {
    const { players, reads, receipts } = this;
    const tokens = Object.fromEntries(
      Object.values(players).map(({ player, token }) => [player, token]),
    );
    const { stages } = await players.ada.ok('GET', '/v1/campaign');
    const stagesWon = stages.filter(({ won }) => won).map(({ id }) => id);
    this.writeJson('database.json', { tokens, reads, receipts, stagesWon });
  }

  writeJson(file, value) {
    this.write(file, `${JSON.stringify(value)}\n`);
  }

  write(file, text) {
    const path = join(this.folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
