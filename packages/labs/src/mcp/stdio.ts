import { deserializeMessage, serializeMessage } from "@modelcontextprotocol/sdk/shared/stdio.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { type Reaper, Subprocess } from "@redline/project";
import { messageOf } from "@redline/schemas";

export interface Launch {
  command: readonly string[];
  cwd: string;
  env: Record<string, string>;
}

/** The SDK's own stdio transport would let a server, or its children, outlive a Redline that was killed. */
export class StdioTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: () => void;
  /** How the server ended, once it has. */
  ending: string | undefined;
  #child: Subprocess | undefined;

  constructor(
    private readonly reaper: Reaper,
    private readonly launch: Launch,
  ) {}

  get stderrTail(): string {
    return this.#child?.stderrTail ?? "";
  }

  async start(): Promise<void> {
    const { command, ...options } = this.launch;
    const child: Subprocess = new Subprocess(this.reaper, command, options, () => this.read(child));
    this.#child = child;
    // A request's own timer is what Redline waits for.
    child.keepAlive(false);
    void child.exited
      .then(({ failure = "exited" }) => failure, messageOf)
      .then((ending) => {
        this.ending = ending;
        this.onclose?.();
      });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    this.#child?.stop("was closed");
  }

  private read(child: Subprocess): void {
    for (const line of child.takeLines()) {
      try {
        this.onmessage?.(deserializeMessage(line));
      } catch {
        // The server's own logging.
      }
    }
  }
}
