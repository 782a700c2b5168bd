import { createDatabase } from '../../support/database.js';
import { useServer } from '../../support/server.js';
import { launchChromium } from './chromium.js';
import { Visitor } from './visitor.js';

export const LAPTOP = { viewport: { width: 1280, height: 720 } };
/** Animations are off unless a test asks for them: drawn without a GPU, they take a whole core. */
export const MOTION = { reducedMotion: 'no-preference' };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** A server and a browser for a file's tests. Any console error fails the test that caused it. */
export function useSite() {
  const server = useServer();
  const visitors: Visitor[] = [];
  let browser;

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    const finished = visitors.splice(0);
    const errors = finished.flatMap((visitor) => visitor.errors);
    await Promise.all(finished.map(({ page }) => page.context().close()));
    expect(errors).toEqual([]);
  });

  /** Opens the site in a fresh browser profile, with nobody signed in. */
  async function newVisitor(options = {}) {
    const context = await browser.newContext({ ...LAPTOP, reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(Number(process.env.STEP_TIMEOUT_MS ?? 60_000));
    const visitor = new Visitor(await context.newPage(), server.url);
    visitors.push(visitor);
    await visitor.open();
    await visitor.field('Your name').waitFor();
    return visitor;
  }

  async function player(name = 'Ada', options = {}) {
    const visitor = await newVisitor(options);
    await visitor.register(name);
    return visitor;
  }

  async function restart(whileDown: () => Promise<void>) {
    await server.stop();
    await whileDown().finally(() => server.start());
  }

  /** Suspends the server's process, so that it accepts connections and never responds. */
  async function freeze(whileFrozen: () => Promise<void>) {
    server.process.kill('SIGSTOP');
    await whileFrozen().finally(() => server.process.kill('SIGCONT'));
  }

  /** Runs the server on an empty database for a while, at the same address. */
  async function onEmptyDatabase(meanwhile: () => Promise<void>) {
    const [usual, empty] = [server.database, await createDatabase()];
    const switchTo = (database) => Object.assign(server, { database }).restart();
    await switchTo(empty);
    await meanwhile().finally(() => switchTo(usual).then(empty.drop));
  }

  return { newVisitor, player, restart, freeze, onEmptyDatabase };
}
