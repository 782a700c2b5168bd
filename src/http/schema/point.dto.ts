import { Field } from './fields.js';
import { integer } from './shapes.js';

export class Point {
  @Field('Rises to the right. In a maze, the column, from 0.', integer(1))
  x!: number;

  @Field('Rises downwards. In a maze, the row, from 0.', integer(1))
  y!: number;
}
