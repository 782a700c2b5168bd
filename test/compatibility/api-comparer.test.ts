import { ApiComparer } from './api-comparer.js';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const json = (name) => ({ 'application/json': { schema: ref(name) } });
const orNull = (schema) => ({ anyOf: [schema, { type: 'null' }] });
const object = (properties, required = []) => ({ type: 'object', properties, required });

const released = () => ({
  paths: {
    '/wars': {
      post: {
        operationId: 'start',
        security: [{ token: [] }, {}],
        parameters: [{ $ref: '#/components/parameters/limit' }],
        requestBody: { content: json('Request') },
        responses: {
          200: {
            description: 'Success.',
            headers: { ETag: { required: true } },
            content: json('War'),
          },
          409: { description: '- `over`: It has ended.\n- `busy`: Wait.' },
        },
      },
    },
  },
  components: {
    parameters: {
      limit: { name: 'limit', in: 'query', schema: { type: 'integer', maximum: 500, default: 50 } },
    },
    schemas: {
      Request: object({
        name: orNull({ type: 'string', maxLength: 100 }),
        speed: { type: 'number', minimum: 1 },
        level: { type: 'string', 'x-known-values': ['easy', 'hard'] },
        ships: { type: 'object', additionalProperties: { type: 'integer' } },
        order: { oneOf: [ref('Aid')], discriminator: { mapping: { aid: ref('Aid').$ref } } },
      }),
      Aid: object({ materials: { type: 'integer' } }, ['materials']),
      War: object(
        {
          cycle: { type: 'integer' },
          time: { type: 'string', format: 'date-time' },
          side: { type: 'string', enum: ['red', 'blue'] },
          reason: orNull({ type: 'string', 'x-known-values': ['resigned', 'timeout'] }),
          forks: { type: 'array', items: ref('War') },
          fleet: orNull(ref('Fleet')),
          data: { anyOf: [ref('Ended')], 'x-schema-by-type': { ended: ref('Ended').$ref } },
        },
        ['cycle'],
      ),
      Fleet: object({ ids: { type: 'array', items: { type: 'string' } } }),
      Ended: object({ winner: { type: 'string' } }),
    },
  },
});

function breaksAfter(change) {
  const current = released();
  const { schemas, parameters } = current.components;
  const route = current.paths['/wars'].post;
  const [input, output] = [schemas.Request.properties, schemas.War.properties];
  change({ ...schemas, ...parameters, current, schemas, route, input, output });
  return [...new ApiComparer(released(), current).breaks()];
}

it.each([
  ['POST /wars is gone', ({ current }) => delete current.paths['/wars']],
  ['POST /wars has another operationId', ({ route }) => (route.operationId = 'begin')],
  ['POST /wars admits fewer callers', ({ route }) => route.security.pop()],
  ['POST /wars 409 is gone', ({ route }) => delete route.responses[409]],
  ['POST /wars may now succeed with 202', ({ route }) => (route.responses[202] = {})],
  [
    'POST /wars 409 has lost the code busy',
    ({ route }) => (route.responses[409].description = '- `over`: Not `busy`.'),
  ],
  ['POST /wars 200 has lost the header ETag', ({ route }) => delete route.responses[200].headers],
  [
    'POST /wars 200 has lost the type application/json',
    ({ route }) => delete route.responses[200].content,
  ],
  ['POST /wars body has lost the type application/json', ({ route }) => delete route.requestBody],
  [
    'POST /wars 200 may now lack the header ETag',
    ({ route }) => (route.responses[200].headers.ETag = {}),
  ],
  ['POST /wars now needs a body', ({ route }) => (route.requestBody.required = true)],
  ['POST /wars query limit is gone', ({ limit }) => (limit.name = 'size')],
  ['POST /wars query limit is now required', ({ limit }) => (limit.required = true)],
  ['POST /wars query limit has a tighter maximum', ({ limit }) => (limit.schema.maximum = 499)],
  ['POST /wars query limit has another default', ({ limit }) => (limit.schema.default = 20)],
  ['Request.speed is gone', ({ input }) => delete input.speed],
  ['Request.speed is now required', ({ Request }) => Request.required.push('speed')],
  ['Request.speed may no longer be number', ({ input }) => (input.speed.type = 'integer')],
  ['Request.speed has a tighter minimum', ({ input }) => (input.speed.minimum = 2)],
  ['Request.speed has a tighter maximum', ({ input }) => (input.speed.maximum = 9)],
  ['Request.speed takes only some values', ({ input }) => (input.speed.enum = [1, 2])],
  ['Request.name may no longer be null', ({ input }) => (input.name = input.name.anyOf[0])],
  ['Request.name has a tighter maxLength', ({ input }) => (input.name.anyOf[0].maxLength = 9)],
  ['Request.name has another pattern', ({ input }) => (input.name.anyOf[0].pattern = '^a')],
  ['Request.level has lost the value hard', ({ input }) => input.level['x-known-values'].pop()],
  [
    'Request.ships.* has a tighter minimum',
    ({ input }) => (input.ships.additionalProperties.minimum = 1),
  ],
  [
    'Request.order has lost the variant aid',
    ({ input }) => (input.order.discriminator.mapping = {}),
  ],
  ['Aid.until is now required', ({ Aid }) => Aid.required.push('until')],
  ['War.cycle is gone', ({ output }) => delete output.cycle],
  ['War.cycle may now be missing', ({ War }) => War.required.pop()],
  ['War.cycle may now be null', ({ output }) => (output.cycle = orNull(output.cycle))],
  ['War.cycle may now be null', ({ output }) => (output.cycle.type = ['integer', 'null'])],
  ['War.cycle may now be number', ({ output }) => (output.cycle.type = 'number')],
  ['War.cycle may now be any', ({ output }) => (output.cycle = {})],
  ['War.time has another format', ({ output }) => delete output.time.format],
  ['War.side has lost the value blue', ({ output }) => output.side.enum.pop()],
  [
    'War.side may have a value outside its closed list',
    ({ output }) => output.side.enum.push('green'),
  ],
  [
    'War.reason has lost the value timeout',
    ({ output }) => output.reason.anyOf[0]['x-known-values'].pop(),
  ],
  ['War.data has lost the variant ended', ({ output }) => (output.data['x-schema-by-type'] = {})],
  ['Fleet.ids[] may now be integer', ({ Fleet }) => (Fleet.properties.ids.items.type = 'integer')],
  ['Ended.winner is gone', ({ Ended }) => delete Ended.properties.winner],
  [
    'the schema Fleet is gone',
    ({ schemas, output, Fleet }) => {
      output.fleet = orNull(Fleet);
      delete schemas.Fleet;
    },
  ],
])('finds that %s', (message, change) => {
  expect(breaksAfter(change)).toEqual([message]);
});

it.each([
  ['a new route', ({ current, route }) => (current.paths['/peace'] = { post: route })],
  ['a route that needs no token', ({ route }) => delete route.security],
  ['a new error status', ({ route }) => (route.responses[410] = { description: '' })],
  ['a new code', ({ route }) => (route.responses[409].description += '\n- `full`: No room.')],
  ['a new optional parameter', ({ route }) => route.parameters.push({ name: 'at', in: 'query' })],
  ['a raised limit', ({ limit }) => (limit.schema.maximum = 1000)],
  ['a new optional input', ({ input }) => (input.fog = { type: 'boolean' })],
  ['an input that is no longer required', ({ Aid }) => Aid.required.pop()],
  [
    'an input of a wider type',
    ({ Aid }) => (Aid.properties.materials = orNull({ type: 'number' })),
  ],
  ['a new variant', ({ input }) => (input.order.discriminator.mapping.spy = ref('Aid').$ref)],
  ['a new field in a response', ({ output }) => (output.fog = { type: 'boolean' })],
  ['a field that is now always there', ({ War }) => War.required.push('time')],
  ['a field that is no longer null', ({ output }) => (output.fleet = ref('Fleet'))],
  [
    'a new value in an open list',
    ({ output }) => output.reason.anyOf[0]['x-known-values'].push('peace'),
  ],
])('allows %s', (_, change) => {
  expect(breaksAfter(change)).toEqual([]);
});
