import { EventEmitter, once } from 'node:events';
import { get } from 'node:http';
import { checkResponse, checkSchema } from './contract.js';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const patch = { type: 'array', items: { type: 'object', required: ['op', 'path'] } };
const MAZE = {
  patch,
  report: ref('MazeReport'),
  state: ref('MazeGame'),
  turns: { type: 'array', items: ref('Turn') },
};
const GALAXY = { patch, report: ref('GalaxyReport'), state: ref('Galaxy') };

/** Reads server-sent events, and checks each against `openapi.yaml`. */
class EventReader {
  /** Every `{event, id, data}` so far. */
  events = [];
  /** Every comment so far, such as a heartbeat. */
  comments = [];
  isOpen = true;
  #unread = '';
  #fault;
  #changes = new EventEmitter();

  constructor(response, schemas) {
    Object.assign(this, { response, schemas, headers: response.headers });
    response.setEncoding('utf8').on('data', (chunk) => this.#read(chunk));
    // Node reports a stream that is cut short as an error. Here it simply counts as closed.
    response.on('error', () => undefined);
    response.on('close', () => {
      this.isOpen = false;
      this.#changes.emit('change');
    });
  }

  /** The data of every event of one kind so far. */
  all(event) {
    return this.events.filter((seen) => seen.event === event).map(({ data }) => data);
  }

  /** Waits until `find` returns something, and returns that. It throws if the stream ends first. */
  async until(find) {
    for (;;) {
      if (this.#fault) throw this.#fault;
      const found = find();
      if (found) return found;
      if (!this.isOpen) throw new Error(`The stream ended after ${this.events.length} events`);
      await once(this.#changes, 'change');
    }
  }

  /** The data of the first event of a kind that `matches`. It waits if none has come yet. */
  first(event, matches = () => true) {
    return this.until(() => this.all(event).find(matches));
  }

  /** Waits for the server to end the stream. */
  async ended() {
    await this.until(() => !this.isOpen);
  }

  close() {
    this.response.destroy();
  }

  #read(chunk) {
    const blocks = (this.#unread + chunk).split('\n\n');
    this.#unread = blocks.pop();
    try {
      for (const block of blocks) this.#take(block);
    } catch (error) {
      this.#fault = error;
    }
    this.#changes.emit('change');
  }

  #take(block) {
    const lines = block.split('\n').map((line) => /^(\w*): (.*)$/s.exec(line).slice(1));
    const { '': comment, event, id, data } = Object.fromEntries(lines);
    if (comment) this.comments.push(comment);
    if (!event) return;
    const value = JSON.parse(data);
    checkSchema(this.schemas[event], value, `A ${event} event`);
    this.events.push({ event, id, data: value });
  }
}

/** Opens a game's stream as `client`. For a refusal, use `client.get` instead. */
export async function openStream({ server, token }, url, headers = {}) {
  const authorization = token && { Authorization: `Bearer ${token}` };
  const options = { agent: false, headers: { ...authorization, ...headers } };
  const [response] = await once(get(server.url + url, options), 'response');
  if (response.statusCode !== 200) {
    throw new Error(`GET ${url} gave ${response.statusCode}: ${await response.toArray()}`);
  }
  checkResponse('GET', url, { status: 200, headers: response.headers });
  return new EventReader(response, url.startsWith('/v1/galaxies') ? GALAXY : MAZE);
}
