import { randomUUID } from "node:crypto";
import { homedir } from "node:os";
import { isInside, listedEnvironment, type Reaper, Subprocess } from "@redline/project";
import { digest, type Hook, type Json, mapStrings, RedlineError, toJson } from "@redline/schemas";
import escapeRegExp from "escape-string-regexp";
import { type HookCommand, type HookCommands, withPlaceholders } from "./commands";
import { foldersOf, type HostCall } from "./host-call";
import type { Scratch } from "./scratch";
import { type Finished, type Verdict, verdictOf } from "./verdict";

/** Claude Code waits about this long for output that a hook's children are still writing. */
const GRACE_MS = 1000;

/** Replaces each whole path that is a key of `moves`, or lies below one. */
function moved(text: string, moves: ReadonlyMap<string, string>): string {
  const paths = [...moves.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  return text.replace(
    new RegExp(`(?<![\\w./~}-])(?:${paths.join("|")})(?![\\w.-])`, "g"),
    (path) => moves.get(path) ?? path,
  );
}

/** One session of Claude Code's: it starts hooks in a clean scratch folder, with each call as data on standard input. */
export class Session {
  /** The digests of the calls so far. */
  readonly calls: string[] = [];
  /** Hooks keep notes by session id, also outside HOME, so none is ever used again. */
  readonly #id = randomUUID();

  constructor(
    private readonly hook: Hook,
    private readonly found: HookCommands,
    private readonly reaper: Reaper,
    readonly scratch: Scratch,
  ) {
    scratch.reset();
  }

  /** The default is for a hook that has no timeout of its own. */
  ask(call: HostCall, commands: readonly HookCommand[], defaultTimeoutSeconds: number): Promise<Verdict[]> {
    this.calls.push(digest(call));
    this.scratch.use();
    return Promise.all(
      commands.map(async (command) => {
        const timeout = command.timeout ?? this.hook.timeout_seconds;
        const finished = await this.run(command, call, timeout ?? defaultTimeoutSeconds);
        if (command.async) return {};
        // Claude Code would have waited ten minutes, and what it would then have done is unknown.
        if (finished.stopped && timeout === undefined) return { failure: finished.failure, blocks: true };
        return this.portable(verdictOf(finished, (command.onFailure ?? this.hook.on_failure) === "block"));
      }),
    );
  }

  private async run({ command, args }: HookCommand, call: HostCall, seconds: number): Promise<Finished> {
    const { folder, layout } = this.scratch;
    const env = this.environment();
    const words = args ? [command, ...args].map((word) => withPlaceholders(word, env)) : ["/bin/sh", "-c", command];
    const options = { cwd: folder + layout.project, env, graceMs: GRACE_MS };
    const child = new Subprocess(
      this.reaper,
      words.map((word) => this.inScratch(word)),
      options,
    );
    const timer = setTimeout(() => child.stop(`gave no answer in ${seconds} s`), seconds * 1000);
    child.stdin.end(`${JSON.stringify(this.inputFor(call))}\n`);
    const exit = await child.exited
      .catch((error) => {
        // As when a shell does not find it.
        if (!(error instanceof RedlineError) || this.reaper.closed) throw error;
        return { code: null, failure: "could not be started", stopped: false };
      })
      .finally(() => clearTimeout(timer));
    return { ...exit, stdout: child.stdout, stderr: child.stderr };
  }

  private inputFor(call: HostCall) {
    const { folder, layout } = this.scratch;
    const { cwd, home } = foldersOf(call);
    const mirrors = call.at && this.hook.paths === "mirrored";
    const mirror = new Map([cwd, home].map((path) => [path, folder + layout.root + path]));
    return {
      session_id: this.#id,
      transcript_path: folder + layout.transcript,
      cwd: call.at && !mirrors ? cwd : folder + layout.project,
      permission_mode: "default",
      hook_event_name: "PreToolUse",
      tool_name: call.tool_name,
      tool_input: mirrors ? mapStrings(call.tool_input, (text) => moved(text, mirror)) : call.tool_input,
      tool_use_id: `toolu_${digest(this.calls).slice(0, 24)}`,
    };
  }

  private environment(): Record<string, string> {
    const { folder, layout } = this.scratch;
    const { env, project, plugin } = this.found;
    const given = Object.entries({ ...env, ...listedEnvironment(this.hook.env, project) });
    return {
      CLAUDECODE: "1",
      PYTHONDONTWRITEBYTECODE: "1",
      ...Object.fromEntries(given.map(([name, value]) => [name, this.inScratch(value)])),
      ...(plugin && { CLAUDE_PLUGIN_ROOT: folder + layout.plugin, CLAUDE_PLUGIN_DATA: folder + layout.pluginData }),
      CLAUDE_PROJECT_DIR: folder + layout.project,
      CLAUDE_CODE_SESSION_ID: this.#id,
      HOME: folder + layout.home,
      TMPDIR: folder + layout.temporary,
    };
  }

  /** Points the full paths of the user's own files at their copies. */
  private inScratch(text: string): string {
    const { folder, layout } = this.scratch;
    const { project, plugin, needs } = this.found;
    const home = homedir();
    const inHome = [...needs.absolute, ...needs.outputFolders].filter((path) => isInside(home, path) && path !== home);
    const moves = new Map(inHome.map((path) => [path, folder + layout.home + path.slice(home.length)]));
    if (plugin) moves.set(plugin, folder + layout.plugin);
    // The scratch folder may itself be in the project.
    return moved(text, moves.set(project, folder + layout.project).set(folder, folder));
  }

  /** The verdict in the lab's paths, and with nothing of this machine or session in its words. */
  private portable(verdict: Verdict): Verdict {
    const { folder, layout } = this.scratch;
    const inLab = (value: Json) =>
      mapStrings(value, (text) => text.replaceAll(folder + layout.root, "").replaceAll(folder, ""));
    const { reason, context, ...rest } = inLab(toJson(verdict)) as Verdict;
    const [said, added] = [reason, context].map((text) =>
      text
        ?.replaceAll(this.found.project, "$CLAUDE_PROJECT_DIR")
        .replaceAll(`${homedir()}/`, "~/")
        .replaceAll(this.#id, "SESSION"),
    );
    return { ...rest, reason: said, context: added };
  }
}
