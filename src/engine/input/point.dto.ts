import { ApiInteger } from './fields.js';

export class Point {
  @ApiInteger('Rises to the right. In a maze, the column, from 0.', { example: 1 })
  x!: number;

  @ApiInteger('Rises downwards. In a maze, the row, from 0.', { example: 1 })
  y!: number;
}
