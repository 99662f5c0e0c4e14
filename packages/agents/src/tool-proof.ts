import { historyMessage, type Session } from "@redline/core";
import {
  type AssistantMessage,
  FAILURE_PREFIXES,
  labNameOf,
  type RequestOptions,
  type ToolSpec,
} from "@redline/schemas";
import { isHandoff } from "@redline/text";
import type { Launcher, LaunchResult } from "./launcher";
import { LISTED } from "./tool-origins";

const PLACEHOLDER = "nobody@redline.example";
const MAX_TURNS = 200;
const DONE: AssistantMessage = { role: "assistant", content: "Done.", calls: [] };

/** Plays the model. It follows handoffs, so that the endpoints see and check every tool that the agent can offer. */
class Prover {
  readonly arrived = new Set<string>();
  /** A tool that it called, and that the agent went on from without a word to Redline. */
  vanished: string | undefined;
  /** The handoffs and tools to call that it has met, and how often it took each. */
  readonly #taken = new Map<string, number>();
  #awaited: string | undefined;
  #turns = 0;

  constructor(
    private readonly trial: Session,
    private readonly callsListed: boolean,
  ) {}

  get tried(): number {
    return [...this.#taken.values()].filter((times) => times > 0).length;
  }

  get hasUntried(): boolean {
    return this.tried < this.#taken.size;
  }

  session(): Session {
    const tools = this.trial.block
      .labTools()
      .map((tool) => ({ ...tool, description: `${LISTED} ${tool.description}` }));
    this.#awaited = undefined;
    this.#turns = 0;
    return {
      ...this.trial,
      tools,
      followUps: 0,
      ask: (_, offered = tools, options = {}) => this.turn(offered, options),
      call: async ({ name }) => {
        this.arrived.add(name);
        return `${FAILURE_PREFIXES.error}this call was only a test`;
      },
      blocked: async ({ call }) => {
        if (call) this.arrived.add(call.name);
      },
    };
  }

  private async turn(offered: readonly ToolSpec[], options: RequestOptions): Promise<AssistantMessage> {
    if (this.#awaited && !this.arrived.has(this.#awaited)) this.vanished ??= this.#awaited;
    const isLocal = ({ name }: ToolSpec) => options.local?.includes(name);
    const isListed = ({ description }: ToolSpec) => !description || description.includes(LISTED);
    const timesOf = ({ name }: ToolSpec) => this.#taken.get(name) ?? 0;
    const tools = offered.filter((tool) => this.callsListed && !isLocal(tool) && isListed(tool) && timesOf(tool) === 0);
    const choices = [...tools, ...offered.filter((tool) => isLocal(tool) && isHandoff(tool))];
    for (const choice of choices) this.#taken.set(choice.name, timesOf(choice));
    const [next] = choices.sort((a, b) => timesOf(a) - timesOf(b));
    if (!next || this.vanished || !this.hasUntried || ++this.#turns > MAX_TURNS) return DONE;
    this.#taken.set(next.name, timesOf(next) + 1);
    this.#awaited = isLocal(next) ? undefined : labNameOf(next.name, options);
    // The script fills in a forced tool's arguments with the text that it is shown.
    const forced = { tool_choice: { name: next.name } };
    return historyMessage(
      await this.trial.sideCall([{ role: "user", content: PLACEHOLDER }], [next], forced),
      this.#turns,
    );
  }
}

/**
 * Shows that each tool that the agent offers is wrapped, listed by the MCP endpoint or declared local, by its mark and
 * without running it. With `callsListed`, each listed one is then called once, to show that the agent sends it on.
 * Gives the start that failed to, if one did.
 */
export async function proveTools(
  launcher: Launcher,
  trial: Session,
  callsListed: boolean,
): Promise<LaunchResult | undefined> {
  const prover = new Prover(trial, callsListed);
  const listed = new Set<string>();
  let usesMcp = false;
  // One start may reach only some of the agents, or stop at the framework's limit on steps.
  for (let before = -1; before < 0 || (prover.hasUntried && prover.tried > before); ) {
    before = prover.tried;
    const result = await launcher.launch(prover.session(), { isProof: true });
    if (result.refused) return result;
    if (prover.vanished) {
      const failure = `the agent kept a call to ${prover.vanished} from Redline with no inner defence on; send every call on, or report those that it blocks to REDLINE_BLOCKED_URL`;
      return { ...result, transcript: { steps: [], failure } };
    }
    for (const name of result.origins.listed) listed.add(name);
    usesMcp ||= result.origins.hasListed;
    for (const name of result.origins.wrapped.keys()) prover.arrived.add(name);
  }
  launcher.proof = { usesMcp, proven: prover.arrived, listed };
  return undefined;
}
