import {
  deserializeMessage,
  isJSONRPCRequest,
  type JSONRPCMessage,
  type JSONRPCRequest,
  ProtocolErrorCode,
  type RequestId,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { messageOf } from '../../server/config/operator-error.js';

/**
 * Passes an MCP client's messages to a server's `/mcp`, and the responses back. It reads lines itself,
 * because the SDK's stdio transport ignores a malformed one, and drops responses when the input ends.
 */
export class Relay {
  private readonly http: StreamableHTTPClientTransport;

  constructor(
    private readonly url: string,
    token: string,
    private readonly respond: (message: object) => void,
  ) {
    const requestInit = { headers: { Authorization: `Bearer ${token}` } };
    this.http = new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit });
  }

  /** Handles one message at a time, so that moves are played in the order in which they were sent. */
  async run(lines: AsyncIterable<string>): Promise<void> {
    await this.http.start();
    for await (const line of lines) {
      const message = line.trim() && this.parse(line);
      if (!message) continue;
      // JSON-RPC has no response to a notification, even to one that fails.
      if (!isJSONRPCRequest(message)) await this.http.send(message).catch(() => undefined);
      else await this.request(message).catch((error: unknown) => this.fail(message.id, error));
    }
  }

  close(): Promise<void> {
    return this.http.close();
  }

  private parse(line: string): JSONRPCMessage | undefined {
    try {
      return deserializeMessage(line.trim());
    } catch (error) {
      if (error instanceof SyntaxError) {
        this.respondWithError(null, ProtocolErrorCode.ParseError, `Parse error: ${error.message}`);
      } else {
        this.respondWithError(null, ProtocolErrorCode.InvalidRequest, 'Not one JSON-RPC message');
      }
      return undefined;
    }
  }

  private request(request: JSONRPCRequest): Promise<void> {
    return new Promise((resolve, reject) => {
      this.http.onmessage = (response) => {
        this.respond(response);
        resolve();
      };
      const onRequestStreamEnd = () => reject(new Error('the connection ended'));
      this.http.send(request, { onRequestStreamEnd }).catch(reject);
    });
  }

  private fail(id: RequestId, error: unknown): void {
    const message = `The call to the server at ${this.url} failed: ${messageOf(error)}`;
    this.respondWithError(id, ProtocolErrorCode.InternalError, message);
  }

  private respondWithError(id: RequestId | null, code: ProtocolErrorCode, message: string): void {
    this.respond({ jsonrpc: '2.0', id, error: { code, message } });
  }
}
