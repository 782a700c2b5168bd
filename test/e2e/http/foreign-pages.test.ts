import { Client, refusal } from '../../support/client.js';
import { useServer } from '../../support/server.js';

const registerWith = (server, headers) =>
  new Client(server).post('/v1/players', { name: 'Ada' }).set(headers);

describe('by default', () => {
  const server = useServer();

  it.each([
    'https://page.invalid',
    'null',
    'http://localhost.page.invalid',
    'http://127.0.0.1.page.invalid:3000',
    'http://notlocalhost',
  ])('a page from %s is refused before it has any effect', async (Origin) => {
    const players = () => server.database.query('SELECT id FROM players');
    const before = await players();
    const { detail } = await refusal(registerWith(server, { Origin }), 403, 'forbidden-origin');
    expect(detail).toContain('CORS_ORIGINS');
    expect(await players()).toEqual(before);
  });

  it.each([
    ['POST', '/mcp'],
    ['OPTIONS', '/v1/boards'],
    ['GET', '/metrics'],
  ])('so is its %s %s', async (method, path) => {
    const headers = { Origin: 'https://page.invalid' };
    const response = await fetch(server.url + path, { method, headers });
    expect([response.status, response.headers.get('Access-Control-Allow-Origin')]).toEqual([
      403,
      null,
    ]);
  });

  it.each([
    'http://localhost:5173',
    'https://localhost',
    'http://app.localhost:8080',
    'http://127.0.0.1:5500',
    'http://[::1]:5173',
  ])('a page from %s may call', async (Origin) => {
    await registerWith(server, { Origin })
      .expect(201)
      .expect('Access-Control-Allow-Origin', Origin)
      .expect('Vary', /Origin/);
  });

  it.each([{}, { Origin: 'http://rebound.invalid:3000', 'Sec-Fetch-Site': 'same-origin' }])(
    'a name that was pointed at this machine is refused, with %j',
    async (headers) => {
      const request = registerWith(server, { Host: 'rebound.invalid:3000', ...headers });
      expect((await refusal(request, 403, 'forbidden-host')).detail).toContain('TRUST_PROXY');
    },
  );

  it.each(['localhost', 'LOCALHOST:3000', '[::1]:3000'])('a program may call it as %s', (Host) =>
    registerWith(server, { Host }).expect(201),
  );
});

describe('behind a proxy', () => {
  const server = useServer({ TRUST_PROXY: 'loopback' });
  const Host = 'games.example.org';

  it.each([
    { Host },
    { Host, Origin: `https://${Host}` },
    { Host, Origin: `http://${Host}:8080` },
    { Host: `${Host}:8080`, Origin: `http://${Host}:8080` },
    { 'X-Forwarded-Host': Host, Origin: `http://${Host}` },
    { Origin: `https://${Host}`, 'Sec-Fetch-Site': 'same-origin' },
  ])("programs and the server's own pages may call, with %j", (headers) =>
    registerWith(server, headers).expect(201),
  );

  it.each([
    { Host, Origin: 'https://page.example.org', 'Sec-Fetch-Site': 'same-site' },
    { Host: `${Host}:8080`, Origin: `http://${Host}:8081` },
  ])('other pages may not, with %j', (headers) => registerWith(server, headers).expect(403));
});

describe('with CORS_ORIGINS=*', () => {
  const server = useServer({ CORS_ORIGINS: '*' });

  it('any page may call', () =>
    registerWith(server, { Origin: 'null' })
      .expect(201)
      .expect('Access-Control-Allow-Origin', '*'));
});
