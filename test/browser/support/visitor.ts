import axe from 'axe-core';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { eventually } from '../../support/eventually.js';

/** One person at one browser. */
export class Visitor {
  private readonly allowed: RegExp[] = [];

  constructor(
    readonly page: Page,
    readonly url: string,
    /** Console errors, uncaught exceptions and requests to other hosts. */
    readonly errors: string[] = [],
  ) {
    const record = (error: string) => {
      if (!this.allowed.some((pattern) => pattern.test(error))) this.errors.push(error);
    };
    page.on('console', (message) => {
      if (message.type() === 'error') record(`${message.text()} at ${message.location().url}`);
    });
    page.on('pageerror', (error) => record(error.stack ?? error.message));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== url) record(`asked for ${request.url()}`);
    });
  }

  /** Ignores matching errors. Chromium logs every failed request, even an intended one. */
  allowError(pattern: RegExp) {
    this.allowed.push(pattern);
  }

  async open(hash = '') {
    await this.page.goto(`${this.url}/#/${hash}`);
  }

  /** Opens an address in another tab of the same browser profile. */
  async newTab(hash = '') {
    const tab = new Visitor(await this.page.context().newPage(), this.url, this.errors);
    await tab.open(hash);
    return tab;
  }

  /** Tells the page that its tab is in front again. A headless browser hides no tab by itself. */
  async returnToTab() {
    await this.page.evaluate(() =>
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true })),
    );
  }

  async chooseFile(button: string, name: string, content: string | Buffer) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button(button).click();
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** Presses a button, and returns the text of the file that it saves. */
  async download(button: string) {
    const saved = this.page.waitForEvent('download');
    await this.button(button).click();
    return readFile(await (await saved).path(), 'utf8');
  }

  async register(name = 'Ada') {
    await this.field('Your name').fill(name);
    await this.button('Play').click();
    await this.field('Your name').waitFor({ state: 'detached' });
  }

  /** Calls the API as this visitor, to arrange a scene or to check what the page has done. */
  async api(method: string, path: string, body?: object) {
    const token = await this.page.evaluate(() => localStorage.getItem('starmaze.token'));
    const response = await fetch(`${this.url}/v1/${path}`, {
      method,
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  /** Creates a game through the API, and opens it. */
  async start(kind: 'galaxies' | 'maze-games', setup: object = {}) {
    const game = await this.api('POST', kind, setup);
    await this.open(`${kind}/${game.id}`);
    await this.button('Menu').waitFor();
    return game;
  }

  /** The API path of the game that is open. */
  get gamePath() {
    return new URL(this.page.url()).hash.split(/[/?]/).slice(1, 3).join('/');
  }

  game() {
    return this.api('GET', this.gamePath);
  }

  /** The open dialog if there is one, or else the whole page. */
  private get reachable() {
    return this.page.locator('dialog[open], body:not(:has(dialog[open]))');
  }

  role(role: Parameters<Page['getByRole']>[0], name?: string | RegExp) {
    return this.reachable.getByRole(role, { name, exact: true });
  }

  button(name: string | RegExp) {
    return this.role('button', name);
  }

  field(label: string) {
    return this.reachable.getByLabel(label, { exact: true });
  }

  dialog(title?: string | RegExp) {
    return this.page.getByRole('dialog', { name: title });
  }

  async sees(text: string | RegExp) {
    await this.page.getByText(text).first().waitFor();
  }

  /** Waits until a text is gone from every place that shows it. */
  async seesNo(text: string | RegExp) {
    await this.page.getByText(text).first().waitFor({ state: 'detached' });
  }

  /** Waits for one of the figures in the top bar. */
  async reads(name: string, value: string | number) {
    const figure = this.page.locator(`.top-bar dt:text-is("${name}") + dd`);
    await eventually(async () =>
      expect(await figure.textContent()).toBe(value.toLocaleString('en')),
    );
  }

  /** Checks a screen for accessibility and overflow, and saves a picture if SCREENSHOTS is set. */
  async inspect(name: string) {
    const { page } = this;
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
    }
    await page.evaluate(axe.source);
    const violations = await page.evaluate(`axe.run().then(({ violations }) =>
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ': ' + html)))`);
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect({ name, violations, overflow }).toEqual({ name, violations: [], overflow: 0 });
  }
}
