// The client's declarations import this generated file, and tsc does not copy a `.d.ts`.
import { cpSync } from 'node:fs';

cpSync('src/client/schema.d.ts', 'dist/src/client/schema.d.ts');
