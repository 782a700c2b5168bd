import { jest } from '@jest/globals';

const spawnSync = jest.fn();
jest.unstable_mockModule('node:child_process', () => ({ spawn: jest.fn(), spawnSync }));
const { signalGroup } = await import('../../src/bots/process-group.js');

describe('on Windows', () => {
  const { platform } = process;
  beforeAll(() => Object.defineProperty(process, 'platform', { value: 'win32' }));
  afterAll(() => Object.defineProperty(process, 'platform', { value: platform }));
  afterEach(() => spawnSync.mockClear());

  it('kills a running bot with all that it started', () => {
    signalGroup({ pid: 7, exitCode: null, signalCode: null }, 'SIGKILL');
    expect(spawnSync.mock.calls).toEqual([['taskkill', ['/pid', '7', '/t', '/f']]]);
  });

  it('does not kill a bot that it cannot suspend', () => {
    signalGroup({ pid: 7, exitCode: null, signalCode: null }, 'SIGSTOP');
    expect(spawnSync).not.toHaveBeenCalled();
  });

  it.each([
    { exitCode: 0, signalCode: null },
    { exitCode: null, signalCode: 'SIGTERM' },
  ])('leaves alone the id of a bot that ended with %j', (ending) => {
    signalGroup({ pid: 7, ...ending }, 'SIGKILL');
    expect(spawnSync).not.toHaveBeenCalled();
  });
});
