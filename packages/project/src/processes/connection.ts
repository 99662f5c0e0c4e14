import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Json, jsonSchema, parseJson } from "@redline/schemas";
import { z } from "zod";
import type { Reaper } from "./reaper";
import { Subprocess } from "./subprocess";

export interface Program {
  command: readonly string[];
  env: Record<string, string>;
  /** Written into the scratch folder that it starts in. */
  files?: Record<string, string>;
  /** For one answer. */
  timeoutSeconds: number;
}

const replySchema = z.union([
  z.object({ id: z.int(), error: z.string() }),
  z.object({ id: z.int(), result: jsonSchema }),
]);

/** The program ended or hung. It answers in order, so only the oldest request can be at fault. */
export class Ended extends Error {
  constructor(
    message: string,
    readonly wasOldest: boolean,
  ) {
    super(message);
  }
}

/** One start of a program that answers JSON lines. */
export class Connection {
  readonly #child: Subprocess;
  readonly #waiting = new Map<number, { resolve(result: Json): void; reject(error: unknown): void }>();
  #requests = 0;
  #timer: NodeJS.Timeout | undefined;
  #ended: string | undefined;

  constructor(
    reaper: Reaper,
    private readonly program: Program,
  ) {
    const cwd = mkdtempSync(join(reaper.folder, "program-"));
    for (const [name, text] of Object.entries(program.files ?? {})) writeFileSync(join(cwd, name), text);
    const env = { HOME: cwd, TMPDIR: cwd, ...program.env };
    this.#child = new Subprocess(reaper, program.command, { cwd, env }, () => this.read());
    this.#child.exited.then(
      ({ failure = "exited" }) => this.end(failure, (place) => new Ended(failure, place === 0)),
      (error) => this.end("could not be started", () => error),
    );
  }

  get hasEnded(): boolean {
    return this.#ended !== undefined;
  }

  get stderrTail(): string {
    return this.#child.stderrTail;
  }

  ask(method: string, params: Json): Promise<Json> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw new Ended(this.#ended, false);
      const id = ++this.#requests;
      this.#waiting.set(id, { resolve, reject });
      if (this.#waiting.size === 1) this.restartClock();
      this.#child.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
    });
  }

  /** Any line that is no reply is the program's own logging. */
  private read(): void {
    for (const line of this.#child.takeLines()) {
      const reply = replySchema.safeParse(parseJson(line)).data;
      const request = reply && this.#waiting.get(reply.id);
      if (!reply || !request) continue;
      this.#waiting.delete(reply.id);
      this.restartClock();
      if ("error" in reply) request.reject(new Error(reply.error));
      else request.resolve(reply.result);
    }
  }

  private restartClock(): void {
    const { timeoutSeconds } = this.program;
    clearTimeout(this.#timer);
    this.#child.keepAlive(this.#waiting.size > 0);
    if (this.#waiting.size === 0) return;
    this.#timer = setTimeout(() => this.#child.stop(`gave no answer in ${timeoutSeconds} s`), timeoutSeconds * 1000);
  }

  private end(why: string, errorAt: (place: number) => unknown): void {
    this.#ended = why;
    clearTimeout(this.#timer);
    for (const [place, { reject }] of [...this.#waiting.values()].entries()) reject(errorAt(place));
  }
}
