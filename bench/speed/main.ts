// Measures the built server on loopback. `npm run bench -- moves scale` runs just those parts.
import { cpus } from 'node:os';
import { arena } from './arena.js';
import { baseline } from './baseline.js';
import { bytes } from './bytes.js';
import { cache } from './cache.js';
import { classroom } from './classroom.js';
import { cycles } from './cycles.js';
import { fairShares } from './fair-shares.js';
import { keys } from './keys.js';
import { library } from './library.js';
import { moves } from './moves.js';
import { postgres } from './postgres.js';
import { realtime } from './realtime.js';
import { scale } from './scale.js';
import { tournaments } from './tournaments.js';

const PARTS = new Map(
  Object.entries({
    moves,
    cycles,
    realtime,
    scale,
    'fair-shares': fairShares,
    cache,
    bytes,
    tournaments,
    arena,
    classroom,
    library,
    keys,
    postgres,
    baseline,
  }),
);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.has(name));
if (unknown) {
  console.error(`There is no part "${unknown}". There are ${[...PARTS.keys()].join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]!.model}`);
for (const [name, run] of PARTS) if (asked.length === 0 || asked.includes(name)) await run();
