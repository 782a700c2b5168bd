import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const page = readFileSync(new URL('../../docs/api.md', import.meta.url), 'utf8');
const [, example] = /```js\n([^`]*new EventSource.*?)```/s.exec(page);

it('has an EventSource example that resumes after a 503', async () => {
  const server = createServer(({ url }, response) => {
    if (++requests === 2) return response.writeHead(503).end();
    const seq = Number(new URL(url, 'http://localhost').searchParams.get('after')) + 1;
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.end(`retry: 1\nevent: report\nid: ${seq}\ndata: {"text":"Report ${seq}"}\n\n`);
  });
  let requests = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const variables = `const [server, id, watchKey] = ['http://127.0.0.1:${server.address().port}', 1, 2];`;
  const reader = spawn(process.execPath, [
    '--experimental-eventsource',
    '--eval',
    // Node would exit while its EventSource waits to reconnect.
    `setInterval(() => {}, 1000); ${variables}${example}`,
  ]);

  let output = '';
  for await (const chunk of reader.stdout) if ((output += chunk).includes('Report 2')) break;
  reader.kill();
  server.close();
  expect(output).toMatch(/^Report 1\nReport 2/);
});
