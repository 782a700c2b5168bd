import { jest } from '@jest/globals';

const spawnSync = jest.fn();
jest.unstable_mockModule('node:child_process', () => ({ spawn: jest.fn(), spawnSync }));
const { killGroup } = await import('../../src/bots/process-group.js');

describe('on Windows', () => {
  const { platform } = process;
  beforeAll(() => Object.defineProperty(process, 'platform', { value: 'win32' }));
  afterAll(() => Object.defineProperty(process, 'platform', { value: platform }));
  afterEach(() => spawnSync.mockClear());

  it('kills a running bot with all that it started', () => {
    killGroup({ pid: 7, exitCode: null, signalCode: null });
    expect(spawnSync.mock.calls).toEqual([['taskkill', ['/pid', '7', '/t', '/f']]]);
  });

  it.each([
    { exitCode: 0, signalCode: null },
    { exitCode: null, signalCode: 'SIGTERM' },
  ])('leaves alone the id of a bot that ended with %j', (ending) => {
    killGroup({ pid: 7, ...ending });
    expect(spawnSync).not.toHaveBeenCalled();
  });
});
