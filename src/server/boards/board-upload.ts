import type { Request } from 'express';
import { hash } from 'node:crypto';
import { MAX_BOARD_BYTES } from '../../engine/bytes.js';
import { refTo } from '../../engine/input/fields.js';
import { validate } from '../../engine/input/validate.js';
import { DISPLAY_NAME, PRINTABLE } from '../../engine/input/validators.js';
import { parseJson, readBytes } from '../http/read-body.js';
import { parseForm } from '../http/read-form.js';
import type { Content } from '../http/route.js';
import { BoardOptions, BoardText, EXAMPLE_FILE } from './board.dto.js';
import type { BoardFile } from './boards.service.js';

/** Swagger UI fills a form's field with the word "string", unless its schema has an example. */
const BLANK_FIELD = { type: 'string', example: '' };

/** A board file, which may arrive in JSON, in a multipart form, or as the whole body. */
export class BoardUpload implements BoardFile {
  static readonly models = [BoardText];

  private constructor(
    readonly file: Buffer | string,
    readonly options: BoardOptions = {},
    readonly fileName?: string,
  ) {}

  static async read(this: void, request: Request): Promise<BoardUpload> {
    const type = request.get('Content-Type') ?? '';
    const bytes = await readBytes(request, MAX_BOARD_BYTES);
    if (/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(type)) {
      const { text, name, legend } = validate(BoardText, parseJson(bytes));
      return new BoardUpload(text, { name, legend });
    }
    if (!/^multipart\//i.test(type)) return new BoardUpload(bytes);

    const { file, fileName = '', fields } = await parseForm(request, bytes);
    const options = validate(BoardOptions, fields);
    return new BoardUpload(file, options, isUsableName(fileName) ? fileName : undefined);
  }

  /** The three kinds of body, as OpenAPI describes them. */
  static content(this: void): Content {
    const file = { type: 'string', format: 'binary' };
    const properties = { file, name: BLANK_FIELD, legend: BLANK_FIELD };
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

  /** Identifies the upload for an `Idempotency-Key`. A retry's form may have another boundary. */
  toJSON(): unknown {
    return [hash('sha256', this.file), this.options.name, this.options.legend, this.fileName];
  }
}

/** A file name with U+FFFD in it was not sent as UTF-8, and its real letters are unknown. */
const isUsableName = (name: string) =>
  name.length <= DISPLAY_NAME.maxLength && PRINTABLE.test(name) && !name.includes('\ufffd');
