import { connect, type Socket } from 'node:net';

/**
 * One keep-alive HTTP connection, one request at a time. It is this bare so that the load takes
 * little from the cores that it shares with the server.
 */
export class Connection {
  private readonly socket: Socket;
  private received: Buffer = Buffer.alloc(0);
  private pending?: { resolve: (body: Buffer) => void; reject: (error: Error) => void };

  constructor(
    readonly url: string,
    readonly token = '',
  ) {
    const { hostname, port } = new URL(url);
    this.socket = connect({ host: hostname, port: Number(port), noDelay: true })
      .on('data', (chunk) => this.read(chunk))
      .on('error', (error) => this.pending?.reject(error))
      .on('close', () => this.pending?.reject(new Error('the server closed the connection')));
  }

  /** Gives the body of a 2xx, and rejects anything else. */
  send(method: string, path: string, body = ''): Promise<Buffer> {
    const head = [
      `${method} ${path} HTTP/1.1`,
      'Host: localhost',
      `Authorization: Bearer ${this.token}`,
      'Content-Type: application/json',
      `Content-Length: ${Buffer.byteLength(body)}`,
    ];
    return new Promise((resolve, reject) => {
      this.pending = { resolve, reject };
      this.socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
    });
  }

  async post<T>(path: string, body: object = {}): Promise<T> {
    return JSON.parse(String(await this.send('POST', path, JSON.stringify(body)))) as T;
  }

  close(): void {
    this.socket.destroy();
  }

  private read(chunk: Buffer): void {
    this.received = this.received.length > 0 ? Buffer.concat([this.received, chunk]) : chunk;
    const headEnd = this.received.indexOf('\r\n\r\n');
    if (headEnd < 0) return;
    const head = this.received.toString('latin1', 0, headEnd);
    const rest = this.received.subarray(headEnd + 4);
    const body = /transfer-encoding: chunked/i.test(head) ? joinChunks(rest) : rest;
    if (!body || body.length < Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0)) return;

    const { pending } = this;
    this.pending = undefined;
    this.received = Buffer.alloc(0);
    if (head.startsWith('HTTP/1.1 2')) pending?.resolve(body);
    else pending?.reject(new Error(`${head.slice(9, 12)} ${String(body)}`));
  }
}

/** The body that was sent in chunks, once the last has come. */
function joinChunks(bytes: Buffer): Buffer | undefined {
  const chunks: Buffer[] = [];
  for (let at = 0; at < bytes.length;) {
    const start = bytes.indexOf('\r\n', at) + 2;
    const size = parseInt(bytes.toString('latin1', at, start), 16);
    at = start + size + 2;
    if (start < 2 || at > bytes.length) return undefined;
    if (size === 0) return Buffer.concat(chunks);
    chunks.push(bytes.subarray(start, start + size));
  }
  return undefined;
}

/** A connection with a new player's token. */
export async function register(url: string): Promise<Connection> {
  const anonymous = new Connection(url);
  const { token } = await anonymous.post<{ token: string }>('/v1/players', { name: 'Bench' });
  anonymous.close();
  return new Connection(url, token);
}
