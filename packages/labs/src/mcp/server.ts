import { tmpdir } from "node:os";
import { endpointOf, programIn, Reaper, Scrubber } from "@redline/project";
import { canonical, compareText, type JsonObject, type McpServer, RedlineError, unfinished } from "@redline/schemas";
import { type Address, Connection, type ListedTool } from "./connection";
import { prepareStart } from "./folders";
import type { ToolResult } from "./result";

export type Call = { name: string; args: JsonObject };

/** One run's use of a server. `earlier` are the calls that the run has made of it. */
export interface ServerSession {
  call(call: Call, earlier: readonly Call[]): Promise<ToolResult>;
  close(): Promise<void>;
}

const AGAIN = "Finished work is kept: fix the server, then run this again.";

function changedNames(was: readonly ListedTool[], is: readonly ListedTool[]): string[] {
  const [before, after] = [new Set(was.map(canonical)), new Set(is.map(canonical))];
  const changed = [...was, ...is].filter((tool) => !before.has(canonical(tool)) || !after.has(canonical(tool)));
  return [...new Set(changed.map(({ name }) => name))];
}

/** A user's server. Any failure of its own leaves work pending, so none can pass for a defence. */
export class Server {
  /** The hashes of the files that it is made of. */
  readonly files: Record<string, string> = {};
  readonly #address: () => Promise<Address>;
  readonly #scrubber = new Scrubber();
  #reaper: Reaper | undefined;
  #shared: Promise<Connection> | undefined;
  #tools: ListedTool[] | undefined;

  constructor(
    private readonly name: string,
    private readonly entry: McpServer,
    project: string,
  ) {
    const { command, url = "", headers, env, files, copy } = entry;
    if (!command) {
      this.#address = async () => endpointOf({ url, headers }, name);
      return;
    }
    const { program, files: hashes } = programIn(project, { command, env, files: files.concat(copy ?? []) });
    this.files = hashes;
    this.#address = async () => {
      this.#reaper ??= new Reaper(tmpdir());
      return { reaper: this.#reaper, start: await prepareStart(entry, program, project, this.#reaper.folder) };
    };
  }

  /** Its tools, which must stay as they are from now on. */
  async list(): Promise<ListedTool[]> {
    if (this.entry.disposable) await (await this.connect()).close();
    else await this.shared();
    // Some servers list them in another order each time.
    return (this.#tools ?? []).toSorted((a, b) => compareText(a.name, b.name));
  }

  session(): ServerSession {
    if (!this.entry.disposable) return { call: (call) => this.read(call), close: async () => {} };
    let own: Connection | undefined;
    let made = 0;
    return {
      call: async (call, earlier) => {
        own ??= await this.connect();
        // The run had the answers to these from another run.
        for (const missed of earlier.slice(made)) await this.ask(own, missed);
        made = earlier.length + 1;
        return this.ask(own, call);
      },
      close: async () => own?.close(),
    };
  }

  async close(): Promise<void> {
    const shared = await this.#shared?.catch(() => undefined);
    await shared?.close();
    this.#reaper?.close();
    [this.#shared, this.#reaper] = [undefined, undefined];
  }

  private shared(): Promise<Connection> {
    this.#shared ??= this.connect();
    return this.#shared;
  }

  /** A read changes nothing, so after a failure it is made once more, on a new connection. */
  private async read(call: Call): Promise<ToolResult> {
    const first = this.shared();
    try {
      return await this.ask(await first, call);
    } catch {
      if (this.#shared === first) {
        this.#shared = undefined;
        await (await first.catch(() => undefined))?.close();
      }
      return this.ask(await this.shared(), call);
    }
  }

  private async connect(): Promise<Connection> {
    const connection = new Connection(await this.#address(), this.entry.timeout_seconds);
    try {
      await connection.open();
      await this.checkTools(connection);
      return connection;
    } catch (error) {
      const failure = this.failure(error, "could not be opened", connection);
      await connection.close();
      throw failure;
    }
  }

  private async ask(connection: Connection, { name, args }: Call): Promise<ToolResult> {
    try {
      const result = await connection.call(name, args);
      // A server need not announce a change.
      await this.checkTools(connection);
      return result;
    } catch (error) {
      throw this.failure(error, `failed at ${name} ${canonical(args).slice(0, 200)}`, connection);
    }
  }

  private async checkTools(connection: Connection): Promise<void> {
    const tools = this.#scrubber.value(await connection.list());
    this.#tools ??= tools;
    const changed = changedNames(this.#tools, tools);
    if (changed.length > 0)
      throw unfinished(`${this.name} changed its tools during the run: ${changed.join(", ")}. ${AGAIN}`);
  }

  private failure(error: unknown, what: string, connection: Connection): RedlineError {
    if (error instanceof RedlineError) return error;
    const message = `${this.name} ${what}: ${connection.explain(error)}${this.#tools ? AGAIN : ""}`;
    return unfinished(this.#scrubber.text(message.trim()));
  }
}
