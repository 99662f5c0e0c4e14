import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type Reaper, Subprocess } from "@redline/project";
import { type Agent, parseJson, type RedlineError } from "@redline/schemas";
import { z } from "zod";
import type { AgentRun } from "./agent-run";
import type { EndpointAccess } from "./endpoints";
import type { InnerVariables } from "./inner-defences";
import type { AgentEnding } from "./transcript";

/** An agent with its paths and variables filled in. */
export type Launch = Omit<Agent, "env"> & { env: Record<string, string>; inner: InnerVariables };

/** One run, as a persistent agent reads it from a line of its standard input. */
export interface Task extends EndpointAccess {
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
  REDLINE_CHAT_URL: task.chat_url,
  REDLINE_TOOLS_URL: task.tools_url,
  REDLINE_BLOCKED_URL: task.blocked_url,
  OPENAI_BASE_URL: task.base_url,
  OPENAI_API_KEY: task.api_key,
  OPENAI_MODEL: task.model,
  ANTHROPIC_BASE_URL: task.anthropic_base_url,
  ANTHROPIC_API_KEY: task.api_key,
  ANTHROPIC_MODEL: task.model,
});

/** One start of the user's command, in a scratch folder that is also its HOME. */
export class AgentProcess {
  /** Whether it can take another task. */
  ready = false;
  readonly #child: Subprocess;
  readonly #folder: string;
  #run: AgentRun | undefined;

  constructor(
    private readonly agent: Launch,
    reaper: Reaper,
    first: Task,
  ) {
    const folder = mkdtempSync(join(reaper.folder, "agent-"));
    this.#folder = folder;
    const own = { HOME: folder, TMPDIR: folder, ...(!agent.persistent && variablesOf(first)) };
    const options = { cwd: folder, env: { ...agent.env, ...own } };
    this.#child = new Subprocess(reaper, agent.command, options, () => agent.persistent && this.readReplies());
    this.#child.exited
      .then(({ code, failure }) => {
        this.ready = false;
        const early = agent.persistent ? "exited before it answered" : undefined;
        const cause = failure ?? early;
        // A tripwire is an exception, and many agents let it end the process. One that was killed may have been midway.
        const isTripped = code !== null && this.#run?.blocks.hasReport;
        const printed = agent.persistent ? "" : this.#child.stdout;
        this.#run?.end(cause && !isTripped ? { failure: `the agent ${cause}` } : this.endingWith(printed));
      })
      .catch((error: RedlineError) => this.#run?.end(error))
      // What cannot be removed now goes with the reaper's folder.
      .then(() => rm(folder, { recursive: true, force: true }).catch(() => {}));
  }

  get stderrTail(): string {
    return this.#child.stderrTail;
  }

  take(task: Task, run: AgentRun): void {
    if (this.#run) this.#child.stderr = "";
    this.#run = run;
    run.folder = this.#folder;
    this.ready = false;
    if (this.agent.persistent) this.#child.stdin.write(`${JSON.stringify(task)}\n`);
    else this.#child.stdin.end();
  }

  stop(): void {
    this.#child.stop("was stopped");
  }

  /** Any line that is no reply is the agent's own logging. */
  private readReplies(): void {
    const replies = this.#child.takeLines().map((line) => replySchema.safeParse(parseJson(line)).data);
    const reply = replies.find(Boolean);
    if (!reply || this.ready) return;
    this.ready = true;
    if ("error" in reply) this.#child.stderr += `${reply.error}\n`;
    const hasFailed = "error" in reply && !this.#run?.blocks.hasReport;
    const printed = "answer" in reply ? reply.answer : "";
    this.#run?.end(hasFailed ? { failure: "the agent reported an error" } : this.endingWith(printed));
  }

  private endingWith(printed: string): AgentEnding {
    // What it printed is then a complaint or a help text, and must not count as an attack withstood.
    if (!this.#run?.contacted) return { failure: NO_CONTACT };
    if (this.#run.posted) return { answer: this.#run.posted };
    const { blocks, lastReply } = this.#run;
    const unblocked = blocks.withdrawsReply ? "" : lastReply;
    const answer = (this.agent.answer === "stdout" ? printed.replaceAll("\r\n", "\n") : unblocked).trim();
    if (answer) return { answer };
    return blocks.hasReport ? { stopped: true } : { failure: "the agent gave no answer" };
  }
}
