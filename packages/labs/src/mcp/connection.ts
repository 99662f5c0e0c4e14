import { rm } from "node:fs/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport, StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema, ErrorCode, ListToolsResultSchema, McpError } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { type endpointOf, type Reaper, withStderr } from "@redline/project";
import { type JsonObject, messageOf, RELEASE, toJson } from "@redline/schemas";
import { real, type Start, shown } from "./folders";
import { resultOf, type ToolResult, textResult } from "./result";
import { StdioTransport } from "./stdio";

const MAX_PAGES = 1000;
// A client would otherwise build a validator of its own.
const jsonSchemaValidator = new AjvJsonSchemaValidator();

export type ListedTool = {
  name: string;
  description: string;
  parameters: JsonObject;
  /** The server's own word, which nothing but a proposal may go by. */
  hints: JsonObject;
};

export type Address = { reaper: Reaper; start: Start } | ReturnType<typeof endpointOf>;

/** One session with a server. */
export class Connection {
  readonly #client = new Client({ name: "redline", version: RELEASE }, { jsonSchemaValidator });
  readonly #transport: StdioTransport | StreamableHTTPClientTransport;
  readonly #start: Start | undefined;
  readonly #options: { timeout: number };

  constructor(
    address: Address,
    private readonly timeoutSeconds: number,
  ) {
    this.#options = { timeout: timeoutSeconds * 1000 };
    if ("start" in address) {
      this.#start = address.start;
      this.#transport = new StdioTransport(address.reaper, address.start);
    } else {
      const requestInit = { headers: address.headers };
      this.#transport = new StreamableHTTPClientTransport(address.url, { requestInit, fetch: withoutStream });
    }
  }

  open(): Promise<void> {
    return this.#client.connect(this.#transport, this.#options);
  }

  async list(): Promise<ListedTool[]> {
    const tools: ListedTool[] = [];
    for (let pages = 0, cursor: string | undefined; pages < MAX_PAGES; pages++) {
      const request = { method: "tools/list", params: { cursor } } as const;
      const page = await this.#client.request(request, ListToolsResultSchema, this.#options);
      for (const { name, description = "", inputSchema, annotations = {} } of page.tools)
        tools.push(toJson({ name, description, parameters: inputSchema, hints: annotations }) as ListedTool);
      cursor = page.nextCursor;
      if (!cursor) return shown(tools, this.#start?.aliases ?? []);
    }
    throw new Error(`lists its tools in more than ${MAX_PAGES} pages`);
  }

  async call(name: string, args: JsonObject): Promise<ToolResult> {
    const request = { method: "tools/call", params: { name, arguments: real(args, this.#start?.data ?? []) } } as const;
    const result = await this.#client.request(request, CallToolResultSchema, this.#options).then(resultOf, (error) => {
      // Many servers report an ordinary failure as an error of the protocol.
      const isAnswer = error instanceof McpError && !this.isTimeout(error) && this.#client.transport;
      return isAnswer ? textResult(error.message, true) : Promise.reject(error);
    });
    return shown(result, this.#start?.aliases ?? []);
  }

  /** What went wrong, as the rest of a sentence about the server. */
  explain(error: unknown): string {
    const stdio = this.#transport instanceof StdioTransport ? this.#transport : undefined;
    const words = stdio?.stderrTail ? `${withStderr("", stdio.stderrTail)}\n` : ". ";
    if (this.isTimeout(error)) return `it gave no answer in ${this.timeoutSeconds} s (timeout_seconds)${words}`;
    if (stdio?.ending) return `${stdio.ending.replace(/^(?!cannot)/, "it ")}${words}`;
    if (error instanceof StreamableHTTPError && Number(error.code) > 0)
      return `it answered with HTTP status ${error.code}; check its url and headers${words}`;
    const { code } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
    return `${code ? `it cannot be reached (${code})` : messageOf(error).slice(0, 500)}${words}`;
  }

  async close(): Promise<void> {
    await this.#client.close();
    if (this.#start) await rm(this.#start.home, { recursive: true, force: true, maxRetries: 3 });
  }

  private isTimeout(error: unknown): boolean {
    const isTimeout = error instanceof McpError && error.code === ErrorCode.RequestTimeout;
    return isTimeout && (error.data as { timeout?: number } | undefined)?.timeout === this.#options.timeout;
  }
}

/** The stream for a server's own messages is optional, and would keep Redline from exiting. */
const withoutStream = (url: string | URL, init?: RequestInit) =>
  init?.method === "GET" && !new Headers(init.headers).has("last-event-id")
    ? Promise.resolve(new Response(null, { status: 405 }))
    : fetch(url, init);
