// A seccomp filter, which is a program in classic BPF. See seccomp(2) for its instructions and its input.
import { constants } from 'node:os';

/** The number of a system call on each kind of processor. */
type Call = Record<'x64' | 'arm64', number>;

/**
 * These succeed and do nothing, since honest programs call them too. So a bot stays on its own cores,
 * and in the process group that is suspended during its rival's turn.
 */
const IGNORED: Record<string, Call> = {
  sched_setaffinity: { x64: 203, arm64: 122 },
  setpgid: { x64: 109, arm64: 154 },
  setsid: { x64: 112, arm64: 157 },
};

/** These hold memory that no limit counts, start threads on other cores, or reach the user's keyring. */
const REFUSED: Record<string, Call> = {
  memfd_create: { x64: 319, arm64: 279 },
  memfd_secret: { x64: 447, arm64: 447 },
  msgget: { x64: 68, arm64: 186 },
  semget: { x64: 64, arm64: 190 },
  shmget: { x64: 29, arm64: 194 },
  io_uring_setup: { x64: 425, arm64: 425 },
  add_key: { x64: 248, arm64: 217 },
  keyctl: { x64: 250, arm64: 219 },
  request_key: { x64: 249, arm64: 218 },
};

const AUDIT_ARCH: Call = { x64: 0xc000003e, arm64: 0xc00000b7 };
/** Calls from this number on are those of the x32 interface, which has the same calls under other numbers. */
const FIRST_X32_CALL = 0x40000000;

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06];
const OFFSETS = { call: 0, arch: 4 };
const ALLOW = 0x7fff0000;
const SUCCEED = 0x00050000;
const REFUSE = SUCCEED + constants.errno.ENOSYS;

/** A test skips `ifTrue` or `ifFalse` of the instructions that follow it. */
function instruction(code: number, value: number, { ifTrue = 0, ifFalse = 0 } = {}): Buffer {
  const bytes = Buffer.from([code, 0, ifTrue, ifFalse, 0, 0, 0, 0]);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}

const returnIf = (test: number, value: number, result: number): Buffer[] => [
  instruction(test, value, { ifFalse: 1 }),
  instruction(RETURN, result),
];

function filterFor(arch: keyof Call): Buffer {
  return Buffer.concat([
    instruction(LOAD, OFFSETS.arch),
    instruction(IF_EQUAL, AUDIT_ARCH[arch], { ifTrue: 1 }),
    instruction(RETURN, REFUSE),
    instruction(LOAD, OFFSETS.call),
    ...returnIf(IF_AT_LEAST, FIRST_X32_CALL, REFUSE),
    ...Object.values(IGNORED).flatMap((call) => returnIf(IF_EQUAL, call[arch], SUCCEED)),
    ...Object.values(REFUSED).flatMap((call) => returnIf(IF_EQUAL, call[arch], REFUSE)),
    instruction(RETURN, ALLOW),
  ]);
}

/** The filter for this machine. Other processors have none, and so no sandbox. */
export const SYSTEM_CALL_FILTER: Buffer | undefined =
  process.arch === 'x64' || process.arch === 'arm64' ? filterFor(process.arch) : undefined;
