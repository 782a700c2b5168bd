import { hash } from 'node:crypto';
import busboy from 'busboy';
import type { Request } from 'express';
import { messageOf } from '../config/operator-error.js';
import { Problem } from '../http/problems/problem.js';
import { MIB, readBytes, readJson } from '../http/read-body.js';
import type { Content } from '../http/route.js';
import { refTo } from '../http/schema/components.js';
import { label } from '../http/schema/shapes.js';
import { validate } from '../http/schema/validate.js';
import { BoardOptions, BoardText, EXAMPLE_FILE } from './board.dto.js';

/** A board file, in whichever of the three forms it came. */
export class BoardUpload {
  private constructor(
    readonly file: Buffer | string,
    readonly options: BoardOptions = {},
    readonly fileName?: string,
  ) {}

  static async read(this: void, request: Request): Promise<BoardUpload> {
    const type = request.get('Content-Type') ?? '';
    if (/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(type)) {
      const { text, name, legend } = validate(BoardText, await readJson(request));
      return new BoardUpload(text, { name, legend });
    }
    const bytes = await readBytes(request);
    if (!/^multipart\//i.test(type)) return new BoardUpload(bytes);

    const { file, ...fields } = await parseForm(request, bytes);
    if (!file) throw Problem.invalid({ pointer: '/file', detail: 'the form has no part "file"' });
    const texts = Object.entries(fields).map(([name, part]) => [name, String(part.content)]);
    // A browser sends the fields that were left blank too.
    const options = validate(BoardOptions, Object.fromEntries(texts.filter(([, text]) => text)));
    const fileName = label('').accepts(file.fileName) ? file.fileName : undefined;
    return new BoardUpload(file.content, options, fileName);
  }

  /** The three forms, as OpenAPI describes them. */
  static content(this: void): Content {
    const file = { type: 'string', format: 'binary' };
    const properties = { file, name: { type: 'string' }, legend: { type: 'string' } };
    return {
      'application/json': {
        schema: refTo(BoardText),
        example: { name: 'Tiny', text: EXAMPLE_FILE },
      },
      'text/plain': { schema: { type: 'string' }, example: EXAMPLE_FILE },
      'multipart/form-data': {
        schema: { type: 'object', required: ['file'], properties },
        example: { file: EXAMPLE_FILE },
      },
    };
  }

  /** What tells one upload from another under an `Idempotency-Key`, whatever a form's boundary. */
  toJSON(): unknown {
    return [hash('sha256', this.file), this.options.name, this.options.legend, this.fileName];
  }
}

interface Part {
  content: Buffer | string;
  fileName?: string;
}

async function parseForm({ headers }: Request, body: Buffer): Promise<Record<string, Part>> {
  const parts = new Map<string, Part>();
  try {
    await new Promise((resolve, reject) => {
      const add = (name: string, part: Part) => {
        if (parts.has(name)) reject(new Error('a part is given twice'));
        parts.set(name, part);
      };
      busboy({ headers, defParamCharset: 'utf8', limits: { parts: 10, fieldSize: MIB } })
        .on('field', (name, content: string | undefined) => {
          if (content === undefined) reject(new Error('a part has an unknown charset'));
          else add(name, { content });
        })
        .on('file', (name, stream, { filename }) => {
          const chunks: Buffer[] = [];
          stream.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
          stream.on('end', () => add(name, { content: Buffer.concat(chunks), fileName: filename }));
        })
        .on('close', resolve)
        .on('error', reject)
        .end(body);
    });
  } catch (error) {
    throw Problem.invalid({ pointer: '', detail: `the form cannot be read: ${messageOf(error)}` });
  }
  return Object.fromEntries(parts);
}
