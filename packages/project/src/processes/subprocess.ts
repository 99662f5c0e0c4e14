import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { stripVTControlCharacters } from "node:util";
import { badInput, messageOf, unfinished } from "@redline/schemas";
import { MAX_ANSWER_BYTES, TOO_LONG } from "./answer-limit";
import type { Reaper } from "./reaper";

const KEPT_OF_STDERR = 16_000;

export interface Exit {
  code: number | null;
  /** In words that hold nothing of this machine. Undefined after a clean exit. */
  failure: string | undefined;
  /** Redline ended it, so its output is not whole. */
  stopped: boolean;
}

interface SubprocessOptions {
  cwd: string;
  env: Record<string, string>;
  /** How long its children may go on writing its output after it has exited. */
  graceMs?: number;
}

/** A user's program, in a process group of its own that ends when the program does. */
export class Subprocess {
  /** What it has written and nobody has taken. */
  stdout = "";
  /** The end of it. */
  stderr = "";
  /** Rejects when the program could not be started, or Redline is stopping. */
  readonly exited: Promise<Exit>;
  readonly #child: ChildProcessWithoutNullStreams;
  #stopped: string | undefined;

  constructor(
    private readonly reaper: Reaper,
    [program = "", ...args]: readonly string[],
    { graceMs, ...options }: SubprocessOptions,
    onOutput?: () => void,
  ) {
    const child = spawn(program, args, { ...options, detached: true });
    this.#child = child;
    if (child.pid !== undefined) reaper.watch(child.pid);
    // A program need not read its input.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      this.stdout += text;
      if (this.stdout.length > MAX_ANSWER_BYTES) this.stop(TOO_LONG);
      else if (text.includes("\n")) onOutput?.();
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-KEPT_OF_STDERR);
    });
    this.exited = new Promise((resolve, reject) => {
      child.on("error", (error) => reject(badInput(`cannot start ${program}: ${causeOf(error)}`)));
      // Its children would hold the pipes open.
      let grace: NodeJS.Timeout | undefined;
      child.on("exit", () => {
        grace = setTimeout(() => this.killGroup(), graceMs);
      });
      child.on("close", (code, signal) => {
        clearTimeout(grace);
        this.killGroup();
        // Our own stop must not go on record as the program's failure.
        if (reaper.closed) return reject(unfinished("Stopped."));
        const own = signal ? `was ended by ${signal}` : code === 0 ? undefined : `exited with code ${code}`;
        resolve({ code: this.#stopped ? null : code, failure: this.#stopped ?? own, stopped: Boolean(this.#stopped) });
      });
    });
  }

  get stdin() {
    return this.#child.stdin;
  }

  /** Without Node's stack frames, which would push the error itself out. */
  get stderrTail(): string {
    const lines = stripVTControlCharacters(this.stderr).split("\n");
    return lines
      .filter((line) => !/^\s+at |^\s*$/.test(line))
      .slice(-8)
      .join("\n  ");
  }

  /** The whole lines that it has written since they were last taken. */
  takeLines(): string[] {
    const lines = this.stdout.split("\n");
    this.stdout = lines.pop() ?? "";
    return lines;
  }

  /** Whether Redline waits for it before exiting. */
  keepAlive(keep: boolean): void {
    const { stdin, stdout, stderr } = this.#child;
    for (const handle of [this.#child, ...([stdin, stdout, stderr] as Socket[])]) handle[keep ? "ref" : "unref"]();
  }

  stop(why: string): void {
    this.#stopped ??= why;
    this.killGroup();
    this.#child.stdout.destroy();
    this.#child.stderr.destroy();
  }

  private killGroup(): void {
    if (this.#child.pid !== undefined) this.reaper.kill(this.#child.pid);
  }
}

const CAUSES: Record<string, string> = { ENOENT: "there is no such program", EACCES: "it is not executable" };
const causeOf = (error: NodeJS.ErrnoException) => CAUSES[error.code ?? ""] ?? messageOf(error);
