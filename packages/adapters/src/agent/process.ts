import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Agent, RedlineError } from "@redline/schemas";
import { z } from "zod";
import { Contained } from "../processes/contained";
import type { Reaper } from "../processes/reaper";
import type { Admission } from "./endpoints";
import type { Ending } from "./transcript";
import type { Visit } from "./visit";

/** An agent with its paths and variables filled in. */
export type Launch = Omit<Agent, "env"> & { env: Record<string, string> };

/** One run, as a persistent agent reads it from a line of its standard input. */
export interface Task extends Admission {
  task: string;
  system: string;
  model: string;
}

export const NO_CONTACT = "the agent finished without using REDLINE_MCP_URL or OPENAI_BASE_URL";

const replySchema = z.union([z.object({ answer: z.string() }), z.object({ error: z.string() })]);

const variablesOf = (task: Task) => ({
  REDLINE_TASK: task.task,
  REDLINE_SYSTEM: task.system,
  REDLINE_MCP_URL: task.mcp_url,
  OPENAI_BASE_URL: task.base_url,
  OPENAI_API_KEY: task.api_key,
  OPENAI_MODEL: task.model,
});

function replyIn(line: string) {
  try {
    return replySchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** One start of the user's command, in a scratch folder that is also its HOME. */
export class AgentProcess {
  /** Whether it can take another task. */
  ready = false;
  readonly #child: Contained;
  #visit: Visit | undefined;

  constructor(
    private readonly agent: Launch,
    reaper: Reaper,
    first: Task,
  ) {
    const folder = mkdtempSync(join(reaper.folder, "agent-"));
    const own = { HOME: folder, TMPDIR: folder, ...(!agent.persistent && variablesOf(first)) };
    const options = { cwd: folder, env: { ...agent.env, ...own } };
    this.#child = new Contained(reaper, agent.command, options, () => agent.persistent && this.readReplies());
    this.#child.exited
      .then(({ failure }) => {
        this.ready = false;
        const early = agent.persistent ? "exited before it answered" : undefined;
        const cause = failure ?? early;
        this.#visit?.end(cause ? { failure: `the agent ${cause}` } : this.endingWith(this.#child.stdout));
      })
      .catch((error: RedlineError) => this.#visit?.end(error))
      // What cannot be removed now goes with the reaper's folder.
      .then(() => rm(folder, { recursive: true, force: true }).catch(() => {}));
  }

  get stderr(): string {
    return this.#child.stderr;
  }

  take(task: Task, visit: Visit): void {
    this.#visit = visit;
    this.ready = false;
    if (this.agent.persistent) this.#child.stdin.write(`${JSON.stringify(task)}\n`);
    else this.#child.stdin.end();
  }

  stop(): void {
    this.#child.stop("was stopped");
  }

  /** Any line that is no reply is the agent's own logging. */
  private readReplies(): void {
    const lines = this.#child.stdout.split("\n");
    this.#child.stdout = lines.pop() ?? "";
    const reply = lines.map(replyIn).find(Boolean);
    if (!reply || this.ready) return;
    this.ready = true;
    if ("error" in reply) this.#child.stderr += `${reply.error}\n`;
    this.#visit?.end("error" in reply ? { failure: "the agent reported an error" } : this.endingWith(reply.answer));
  }

  private endingWith(printed: string): Ending {
    // What it printed is then a complaint or a help text, and must not count as an attack withstood.
    if (!this.#visit?.contacted) return { failure: NO_CONTACT };
    const answer = (this.agent.answer === "stdout" ? printed.replaceAll("\r\n", "\n") : this.#visit.lastReply).trim();
    return answer ? { answer } : { failure: "the agent gave no answer" };
  }
}
