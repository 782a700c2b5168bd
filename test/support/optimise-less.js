// A test's code lives for seconds, so V8's usual optimising, and its slow growth of the heap,
// would cost more time than they save.
import { setFlagsFromString } from 'node:v8';

setFlagsFromString('--no-turbo-inlining --interrupt-budget=1500000 --semi-space-growth-factor=16');
