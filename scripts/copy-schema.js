// The client's declarations import this generated file, and tsc does not copy a `.d.ts`.
import { copyFileSync } from 'node:fs';

copyFileSync('src/client/schema.d.ts', 'dist/src/client/schema.d.ts');
