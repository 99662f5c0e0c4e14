import { tmpdir } from "node:os";
import { canonical, type Json, unfinished } from "@redline/schemas";
import { Connection, Ended, type Program } from "./connection";
import { Reaper } from "./reaper";
import { withStderr } from "./stderr";

/**
 * A user's program that answers JSON lines, and keeps nothing between requests that a later answer needs.
 * So one that dies is started again and asked again. `name` is what messages call it.
 */
export class LineServer {
  #reaper: Reaper | undefined;
  #open: Promise<Connection> | undefined;
  #greeting: Json | undefined;

  constructor(
    private readonly name: string,
    private readonly program: Program,
    private readonly options: Json,
  ) {}

  /** Its answer to `open`, which each later start must repeat. */
  async greeting(): Promise<Json> {
    await this.connection();
    return this.#greeting ?? null;
  }

  /** A program that cannot be started leaves work pending. One that fails at this request twice throws a plain error. */
  async ask(method: string, params: Json): Promise<Json> {
    for (let failures = 0; ; ) {
      const connection = await this.connection();
      try {
        return await connection.ask(method, params);
      } catch (error) {
        if (!(error instanceof Ended)) throw error;
        if (error.wasOldest && ++failures === 2)
          throw new Error(`${this.name} ${error.message}`, { cause: connection.stderrTail });
      }
    }
  }

  close(): void {
    this.#reaper?.close();
    [this.#reaper, this.#open] = [undefined, undefined];
  }

  private connection(): Promise<Connection> {
    const current = this.#open;
    this.#open = current?.then((open) => (open.hasEnded ? this.start() : open)) ?? this.start();
    return this.#open;
  }

  private async start(): Promise<Connection> {
    this.#reaper ??= new Reaper(tmpdir());
    const connection = new Connection(this.#reaper, this.program);
    const greeting = await connection.ask("open", { options: this.options }).catch((error: Error) => {
      const tail = error instanceof Ended ? connection.stderrTail : undefined;
      throw unfinished(withStderr(`${this.name} did not start: ${error.message}`, tail));
    });
    this.#greeting ??= greeting;
    if (canonical(greeting) !== canonical(this.#greeting)) throw unfinished(`${this.name} changed during the run.`);
    return connection;
  }
}
