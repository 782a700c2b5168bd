import { Field, Optional } from '../schema/fields.js';
import { integer, listOf, object, text } from '../schema/shapes.js';

class Fault {
  @Optional('A JSON pointer into the body, or `/` and the name of a parameter.', text('/move'))
  pointer?: string;

  @Optional('The line of a board file, from 1.', integer(4))
  line?: number;

  @Optional('The column of a board file, from 1.', integer(2))
  column?: number;

  @Field('What is wrong there.', text('move must be one of up, down, left, right, pass'))
  detail!: string;
}

/** RFC 9457. */
export class ProblemDetails {
  @Field('Always `about:blank`: `code` names the problem.', text('about:blank'))
  type!: string;

  @Field('The name of the HTTP status.', text('Conflict'))
  title!: string;

  @Field('The HTTP status.', integer(409))
  status!: number;

  @Field('A stable name to branch on. More may be added.', text('insufficient-materials'))
  code!: string;

  @Field('What is wrong, or what to do, in words.', text('needs 500 materials, 400 are free'))
  detail!: string;

  @Optional('The places at fault.', listOf(object(Fault)))
  errors?: Fault[];
}
