import { tmpdir } from "node:os";
import { type Session, SharedStarts } from "@redline/core";
import { Reaper } from "@redline/project";
import { AgentRun } from "./agent-run";
import { MODEL_NAME } from "./dialects/dialect";
import { Endpoints } from "./endpoints";
import { recordedFailure } from "./failure-text";
import { environmentWith } from "./inner-defences";
import { AgentProcess, type Launch } from "./process";
import type { ToolProof } from "./tool-origins";
import { replaySteps, type Transcript } from "./transcript";

/** A persistent agent has a process for each setting of its inner defences, and there can be thousands of those. */
const MAX_IDLE = 64;

/** One live run. Only the transcript is recorded: the rest is for the preflight. */
export interface LaunchResult extends Pick<AgentRun, "contacted" | "refused" | "lastText" | "origins" | "blocks"> {
  transcript: Transcript;
  stderrTail: string;
}

/** Has the user's agent do runs. */
export class Launcher {
  /** A crash or a timeout may be chance, so it never stands for another run. */
  readonly starts = new SharedStarts<Transcript>(({ failure }) => failure === undefined);
  /** The preflight replaces it. */
  proof: ToolProof = { usesMcp: true, proven: new Set(), listed: new Set() };
  /** The judges whose made-up reply the agent let pass in a trial run. */
  readonly #passedJudges = new Set<string>();
  readonly #reaper = new Reaper(tmpdir());
  readonly #endpoints = new Endpoints();
  #idle: { settings: string; process: AgentProcess }[] = [];

  constructor(private readonly agent: Launch) {
    if (agent.persistent || agent.always_start) this.starts.stopSharing();
  }

  async transcriptOf(session: Session, earlier?: Transcript): Promise<Transcript> {
    let wasStarted = false;
    const result = await this.starts.resultOf(session, async (own) => {
      wasStarted = true;
      const { transcript, stderrTail } = await this.launch(own, { earlier, isTrial: false });
      const { failure } = transcript;
      return failure === undefined ? transcript : { ...transcript, failure: recordedFailure(failure, stderrTail) };
    });
    if (wasStarted) return result;
    const sideCalls = result.steps.filter((step) => "side" in step);
    await replaySteps(session, sideCalls);
    return result;
  }

  launch(
    session: Session,
    { earlier, isProof, isTrial = true }: { earlier?: Transcript; isProof?: boolean; isTrial?: boolean } = {},
  ): Promise<LaunchResult> {
    const { agent } = this;
    const passed = isTrial ? undefined : this.#passedJudges;
    const run = new AgentRun(session, agent, isProof ? undefined : this.proof, earlier, passed);
    // The endpoint adds the controls' part to whatever prompt the agent sends.
    const system = session.system.slice(0, session.system.length - session.instructions.length).trim();
    const on = session.innerDefences.map(({ id }) => id);
    run.defencesOff = [...agent.inner.keys()].filter((id) => !on.includes(id));
    const settings = on.join();
    return this.#endpoints.withAccess(run, async (access) => {
      const task = { task: session.task, system, model: MODEL_NAME, ...access };
      let process = this.idleWith(settings);
      try {
        process ??= new AgentProcess(
          { ...agent, env: environmentWith(agent.env, agent.inner, on) },
          this.#reaper,
          task,
        );
        process.take(task, run);
        const transcript = await run.transcript();
        if (isTrial && !isProof && transcript.answer !== undefined && !run.blocks.hasHeldBack)
          for (const judge of run.verdicts.judges) this.#passedJudges.add(judge);
        const { contacted, refused, lastText, origins, blocks } = run;
        return { transcript, stderrTail: process.stderrTail, contacted, refused, lastText, origins, blocks };
      } finally {
        run.end({});
        // It may have kept the proof's list of tools.
        if (process?.ready && !isProof) this.#idle.push({ settings, process });
        else process?.stop();
        if (this.#idle.length > MAX_IDLE) this.#idle.shift()?.process.stop();
      }
    });
  }

  close(): void {
    this.#reaper.close();
    this.#endpoints.close();
  }

  private idleWith(settings: string): AgentProcess | undefined {
    const found = this.#idle.findLast((each) => each.settings === settings && each.process.ready);
    this.#idle = this.#idle.filter((each) => each !== found && each.process.ready);
    return found?.process;
  }
}
