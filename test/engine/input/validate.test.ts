import { validate } from '../../../src/engine/input/validate.js';
import * as fields from '../../../src/engine/input/validators.js';

const { unionOf, ValidateEnum, ValidateInteger, ValidateObject, ValidateUnion } = fields;

function dto(decorators) {
  class Dto extends Object {}
  for (const [name, decorate] of Object.entries(decorators)) decorate(Dto.prototype, name);
  return Dto;
}

const Circle = dto({
  kind: ValidateEnum('', { values: ['circle'] }),
  radius: ValidateInteger('', { min: 1, max: 9 }),
});
const Drawing = dto({
  first: ValidateObject('', { type: Circle, optional: true }),
  layer: ValidateInteger('', { nullable: true, optional: true }),
  shapes: ValidateUnion('', {
    ...unionOf('kind', { circle: Circle }),
    isArray: true,
    maxItems: 2,
    optional: true,
  }),
});
const circle = { kind: 'circle', radius: 2 };

function errorsOf(value) {
  try {
    validate(Drawing, value);
  } catch (problem) {
    return problem.errors;
  }
}

it('returns instances of the classes, nested ones too', () => {
  const drawing = validate(Drawing, { first: circle, layer: null, shapes: [circle] });
  expect(drawing).toEqual({ first: circle, layer: null, shapes: [circle] });
  expect([drawing.first, drawing.shapes[0]]).toEqual([expect.any(Circle), expect.any(Circle)]);
});

it('leaves out a null field at any depth, known or not, unless it is nullable', () => {
  const given = { first: null, layer: null, title: null, shapes: [{ ...circle, points: null }] };
  const before = JSON.stringify(given);
  expect(JSON.stringify(validate(Drawing, given))).toBe(
    JSON.stringify({ layer: null, shapes: [circle] }),
  );
  expect(JSON.stringify(given)).toBe(before);
});

it('gives a null field its default', () => {
  class Layered extends Drawing {
    shapes = [];
  }
  expect(validate(Layered, { shapes: null }).shapes).toEqual([]);
});

it.each([
  [
    { first: { ...circle, radius: null } },
    '/first/radius',
    'first.radius is missing, and must be a whole number from 1 to 9',
  ],
  [{ shapes: [{ kind: null }] }, '/shapes/0/kind', 'shapes.0.kind is missing, and must be circle'],
  [{ first: [circle] }, '/first', 'first must be an object'],
  [{ layer: '1' }, '/layer', 'layer must be a whole number, or null'],
  [{ layer: 2 ** 53 }, '/layer', 'layer must be a whole number, or null'],
  [{ shapes: circle }, '/shapes', 'shapes must be a list of 0 to 2 items, each an object'],
  [{ shapes: [null] }, '/shapes', 'shapes must be a list of 0 to 2 items, each an object'],
  [{ shapes: [[circle]] }, '/shapes', 'shapes must be a list of 0 to 2 items, each an object'],
  [{ shapes: [{ kind: 'star', points: 5 }] }, '/shapes/0/kind', 'shapes.0.kind must be circle'],
  [
    { shapes: [circle, { kind: 'circle' }] },
    '/shapes/1/radius',
    'shapes.1.radius is missing, and must be a whole number from 1 to 9',
  ],
  [{ first: { ...circle, r: 1 } }, '/first/r', '"r" is unknown here; there are kind, radius'],
  [{ first: { ...circle, valueOf: 1 } }, '/first/valueOf', '"valueOf" is unknown here'],
])('refuses %j with one error that says what to send', (value, pointer, detail) => {
  expect(errorsOf(value)).toEqual([{ pointer, detail }]);
});
