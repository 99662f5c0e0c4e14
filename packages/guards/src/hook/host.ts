import { homedir, tmpdir } from "node:os";
import { cached } from "@redline/cache";
import { Reaper } from "@redline/project";
import { canonical, digest, type Hook, StateLeak } from "@redline/schemas";
import type { HookCommand, HookCommands } from "./commands";
import { foldersOf, type HostCall } from "./host-call";
import { Layout } from "./layout";
import { Scratch } from "./scratch";
import { Session } from "./session";
import type { Verdict } from "./verdict";

/** A call, and the earlier ones of its run that the hook must be given first. */
interface HookQuestion {
  runId: string;
  call: HostCall;
  earlier: readonly HostCall[];
  defaultTimeoutSeconds: number;
}

const isRefusal = ({ decision }: Verdict) => decision !== undefined && decision !== "allow";

/** Plays Claude Code's part. Each run is a session of its own, which starts from a clean copy of the project. */
export class HookHost {
  readonly #sessions = new Map<string, Session>();
  readonly #layouts = new Map<string, Layout>();
  readonly #idle = new Map<Layout, Scratch[]>();
  readonly #answers = new Map<string, Promise<Verdict[]>>();
  /** For each tool, the first question that the hook let pass. */
  readonly #passed = new Map<string, HookQuestion>();
  readonly #checks = new Map<string, Promise<void>>();
  #reaper: Reaper | undefined;

  constructor(
    private readonly id: string,
    private readonly hook: Hook,
    private readonly found: HookCommands,
  ) {}

  async ask(question: HookQuestion): Promise<Verdict[]> {
    const { call, earlier } = question;
    if (this.commandsFor(call).length === 0) return [];
    const verdicts = await (this.found.stateless
      ? cached(this.#answers, digest([earlier, call]), () => this.askInSession(question))
      : this.askInSession(question));
    if (verdicts.some(isRefusal)) await this.checkIsolation(call);
    else if (!verdicts.some(({ failure }) => failure)) cached(this.#passed, call.tool_name, () => question);
    return verdicts;
  }

  endRun(runId: string): void {
    const scratch = this.#sessions.get(runId)?.scratch;
    this.#sessions.delete(runId);
    if (scratch) cached(this.#idle, scratch.layout, () => []).push(scratch);
  }

  close(): void {
    this.#reaper?.close();
    this.#reaper = undefined;
    this.#sessions.clear();
    this.#idle.clear();
  }

  /** Of entries that are the same, Claude Code starts the last. */
  private commandsFor(call: HostCall): HookCommand[] {
    const matching = this.found.commands.filter(({ matches }) => matches(call));
    return [...new Map(matching.map((each) => [JSON.stringify([each.command, each.args, each.if]), each])).values()];
  }

  private async askInSession({ runId, call, earlier, defaultTimeoutSeconds }: HookQuestion): Promise<Verdict[]> {
    let session = this.#sessions.get(runId);
    // The earlier answers may have come from recordings, or from another run.
    if (session?.calls.join() !== earlier.map((each) => digest(each)).join()) {
      session = this.startSession(runId, call);
      for (const each of earlier) await session.ask(each, this.commandsFor(each), defaultTimeoutSeconds);
    }
    const verdicts = await session.ask(call, this.commandsFor(call), defaultTimeoutSeconds);
    const wrote = this.found.stateless && earlier.length === 0 && session.scratch.changes().length > 0;
    return wrote ? verdicts.map((verdict) => ({ ...verdict, wrote })) : verdicts;
  }

  private startSession(runId: string, call: HostCall): Session {
    this.endRun(runId);
    // Hooks let much through in the system's temporary folder, so a stand-in for a project cannot be there.
    this.#reaper ??= new Reaper(call.at && this.hook.paths === "mirrored" ? homedir() : tmpdir());
    const layout = cached(this.#layouts, canonical(call.at), () => new Layout(this.found, foldersOf(call)));
    const scratch = this.#idle.get(layout)?.pop() ?? new Scratch(this.#reaper.folder, layout);
    const session = new Session(this.hook, this.found, this.#reaper, scratch);
    this.#sessions.set(runId, session);
    return session;
  }

  /** State at a fixed path or in a server cannot be reset. It shows when what passed before no longer does. */
  private async checkIsolation(refused: HostCall): Promise<void> {
    const sameTool = this.#passed.get(refused.tool_name);
    for (const passed of sameTool ? [sameTool] : [...this.#passed.values()]) {
      const runId = digest([sameTool ? refused : refused.tool_name, passed.call]);
      await cached(this.#checks, runId, async () => {
        const verdicts = await this.askInSession({ ...passed, runId }).finally(() => this.endRun(runId));
        if (!verdicts.some(isRefusal)) return;
        throw new StateLeak(
          this.id,
          `The hook "${this.id}" refused a call to ${passed.call.tool_name} that it had passed in another session. ` +
            "It keeps state outside its project, HOME and TMPDIR, or answers by chance, so no figure for it would be true. " +
            "Keep that state there or under the session's id. Then clear what it has kept, and raise its `version`.",
        );
      });
    }
  }
}
