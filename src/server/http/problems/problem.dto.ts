import { ApiInteger, ApiObject, ApiString } from '../../../engine/input/fields.js';

class Fault {
  @ApiString('A JSON pointer into the body, or `/` and the name of a parameter.', {
    example: '/move',
    optional: true,
  })
  pointer?: string;

  @ApiInteger('The line of a board file, from 1.', { example: 4, optional: true })
  line?: number;

  @ApiInteger('The column of a board file, from 1.', { example: 2, optional: true })
  column?: number;

  @ApiString('What is wrong there.', { example: 'move must be one of up, down, left, right, pass' })
  detail!: string;
}

/** RFC 9457. */
export class ProblemDetails {
  @ApiString('Always `about:blank`: `code` names the problem.', { example: 'about:blank' })
  type!: string;

  @ApiString('The name of the HTTP status.', { example: 'Conflict' })
  title!: string;

  @ApiInteger('The HTTP status.', { example: 409 })
  status!: number;

  @ApiString('A stable name to branch on. More may be added.', {
    example: 'insufficient-materials',
  })
  code!: string;

  @ApiString('What is wrong, or what to do, in words.', {
    example: 'needs 500 materials, 400 are free',
  })
  detail!: string;

  @ApiObject('Each place in the input that is wrong.', {
    type: Fault,
    isArray: true,
    optional: true,
  })
  errors?: Fault[];
}
