import { requireOnce } from './require-once.js';

// Parsing the document and compiling its schemas takes half a second, so test files share the result.
export const { checkResponse, checkSchema, document, operations, resolve } =
  requireOnce('./openapi.js');
