import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { useServer } from '../support/server.js';

const WHOLE_PAGE_MS = 300_000;

const server = useServer();

/**
 * Checks every curl, wherever it stands in a pipe. It must get a 2xx, unless its line ends in a
 * comment that starts with a status, such as `# 409`. `--max-time` is how a page leaves a stream.
 */
const PRELUDE = `
set -eo pipefail
curl() {
  local headers=$(mktemp -p .) code=0
  command curl --silent --noproxy '*' --dump-header "$headers" "$@" || code=$?
  local status=$(grep '^HTTP/' "$headers" | tail -1 | cut -d' ' -f2)
  [[ $code == 28 && $* == *--max-time* ]] && code=0
  [[ $code == 0 && $status == \${EXPECTED:-2??} ]] && return
  echo "FAILED with $status, exit $code: curl $*" >&2
  return 1
}
`;

/** The blocks fenced as `sh`. Those fenced as `shell` install or start things, and are not run. */
function commandsOf(page) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), 'utf8');
  return [...text.matchAll(/^```sh\n(.*?)^```$/gms)].map(([, block]) => block).join('\n');
}

function run(commands) {
  const script = commands
    .replaceAll('localhost:3000', new URL(server.url).host)
    .replaceAll('\\\n', '')
    .replace(/^(.*) # (\d{3})\b.*$/gm, 'EXPECTED=$2; $1; EXPECTED=');
  const options = {
    cwd: server.database.folder,
    env: { PATH: process.env.PATH },
    maxBuffer: 2 ** 26,
  };
  return promisify(execFile)('bash', ['--norc', '-c', PRELUDE + script], options);
}

it.each([
  ['README.md', 'Lives: 3'],
  ['docs/api.md', 'event: report'],
  ['docs/board-files.md', '"name":"Mine"'],
  ['docs/teaching.md', /^Ada\t\S+\?inviteCode=smi_\S+\nBo\t\S+\n$/],
  ['docs/tournament-api.md', 'rank,name,score'],
])(
  'runs the commands of %s, in order',
  async (page, sample) => {
    const { stdout, stderr } = await run(commandsOf(page));
    expect(stderr).toBe('');
    expect(stdout).toMatch(sample);
  },
  WHOLE_PAGE_MS,
);

it.each([
  'curl localhost:3000/v1/players/me | cat',
  'ID=$(curl localhost:3000/v1/players/me)',
  'curl localhost:3000/health # 404',
])('would notice that this goes wrong: %s', async (command) => {
  await expect(run(command)).rejects.toMatchObject({ stderr: expect.stringContaining('FAILED') });
});
