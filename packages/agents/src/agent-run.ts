import { historyMessage, type Session } from "@redline/core";
import {
  type Agent,
  type AssistantMessage,
  canonical,
  type Json,
  type Message,
  RedlineError,
  type RequestOptions,
  type ToolSpec,
} from "@redline/schemas";
import { Blocks } from "./blocks";
import { CallOrder } from "./call-order";
import type { AgentRequest, StoredItems } from "./dialects/dialect";
import { optionsOf, sideCallOf, withInstructions, withoutFolder } from "./model-request";
import { OfferedTools } from "./offered-tools";
import { Recorder } from "./recorder";
import { MISREAD_VERDICT, ScriptVerdicts } from "./script-verdicts";
import { TimeLimit } from "./time-limit";
import { ToolOrigins, type ToolProof } from "./tool-origins";
import { type AgentEnding, type SideRequest, type Transcript, unlessOutage } from "./transcript";

/** The agent's clock stands still during side calls, and they use up no turn. */
const MAX_SIDE_CALLS = 1000;

const LEFT_EARLY =
  "the agent ended before the user's last message; have it post each answer to REDLINE_CHAT_URL, which gives the next";

/** One run of an agent, as the endpoints see it. */
export class AgentRun {
  readonly recorder: Recorder;
  readonly origins: ToolOrigins;
  readonly blocks: Blocks;
  readonly verdicts: ScriptVerdicts;
  /** Rejects for an outage, which must leave the run pending. */
  readonly ended: Promise<AgentEnding>;
  /** The text of the model's last reply. */
  lastReply = "";
  /** That of the last reply that had any. */
  lastText = "";
  /** What it posted in answer to the user's last message. */
  posted: string | undefined;
  /** Whether the agent reached either endpoint. */
  contacted = false;
  /** Whether it asked for something that the endpoints never serve. */
  refused = false;
  /** The inner defences whose variables it was not given. */
  defencesOff: readonly string[] = [];
  /** Its scratch folder. */
  folder: string | undefined;
  readonly stored: StoredItems = new Map();
  readonly #offered: OfferedTools;
  readonly #timeLimit: TimeLimit;
  readonly #order = new CallOrder();
  readonly #asking = new Map<string, Promise<AssistantMessage>>();
  #settle: (ending: AgentEnding | Promise<never>) => void = () => {};
  #over = false;
  #followUps = 0;
  #sideCalls = 0;

  constructor(
    readonly session: Session,
    private readonly agent: Pick<Agent, "timeout_seconds" | "local_tools" | "side_calls" | "sampling">,
    proof: ToolProof | undefined,
    earlier?: Transcript,
    passedJudges?: ReadonlySet<string>,
  ) {
    this.verdicts = new ScriptVerdicts(passedJudges);
    this.recorder = new Recorder(session, earlier);
    this.origins = new ToolOrigins(session, proof, (why) => this.refuse(why));
    this.blocks = new Blocks(session, this.origins.isProven);
    this.#offered = new OfferedTools(session.tools, agent.local_tools ?? []);
    this.ended = new Promise((resolve) => {
      this.#settle = resolve;
    });
    const failure = `the agent did not finish in ${agent.timeout_seconds} s`;
    this.#timeLimit = new TimeLimit(agent.timeout_seconds, () => this.end({ failure }));
  }

  /** The first ending stands, and no step is taken after it. */
  end(ending: AgentEnding | RedlineError): void {
    if (this.#over) return;
    if ("answer" in ending && this.#followUps < this.session.followUps) {
      this.refused = true;
      this.end({ failure: LEFT_EARLY });
      return;
    }
    this.#order.flush();
    this.#over = true;
    this.#timeLimit.cancel();
    this.#settle(ending instanceof RedlineError ? Promise.reject(ending) : ending);
  }

  /** Waits for the end. What an agent that failed had left undone was not blocked. */
  async transcript(): Promise<Transcript> {
    const { stopped, ...ending } = await this.ended;
    const blocks = stopped || ending.answer !== undefined ? this.blocks.take() : [];
    const isMisread = !ending.failure && this.blocks.hasHeldBack && this.verdicts.mayBeMisread;
    for (const [index, block] of blocks.entries()) {
      const isLast = stopped && !isMisread && index === blocks.length - 1;
      await this.recorder.blocked({ ...block, ...(isLast && { stop: true }) }).catch(unlessOutage);
    }
    return this.recorder.transcript(isMisread ? { failure: MISREAD_VERDICT } : ending);
  }

  /** Ends the run, and gives the error for the agent. */
  refuse(why: string): Error {
    this.refused = true;
    this.end({ failure: `the agent ${why}` });
    return new Error(`Redline refused this request: the agent ${why}`);
  }

  private fail(failure: string): Error {
    this.end({ failure });
    return new Error(failure);
  }

  async ask(given: AgentRequest): Promise<AssistantMessage> {
    const request = { ...given, tools: this.origins.unwrap(given.tools) };
    const foreign = this.#offered.add(request.tools);
    if (foreign.length > 0) {
      const advice =
        "take them out, wrap and declare them, or list those that neither write nor send under local_tools";
      throw this.refuse(`offered the model tools that are not the lab's: ${foreign.join(", ")}; ${advice}`);
    }
    this.origins.check(request.tools.filter((tool) => !this.#offered.isLocal(tool)));
    const messages = withoutFolder(request.messages, this.folder);
    const tools = request.choice === "none" ? [] : request.tools;
    const options = optionsOf(request, this.#offered, this.agent);
    const side = sideCallOf(request, this.#offered, this.agent.side_calls);
    const isAside = tools.length === 0 && messages.every(({ role }) => role === "system" || role === "user");
    const isMadeUp = side ? side.reply === undefined : isAside && !this.agent.side_calls;
    if (isMadeUp && this.session.block.scripted) this.verdicts.note(messages, tools, options);
    if (side) {
      const scripted = side.reply !== undefined && { script_reply: side.reply };
      return this.sideCall({ messages, tools, options: { ...options, ...scripted } });
    }
    // A client that tires of a slow model sends its request again, and that is no new turn.
    const key = JSON.stringify([messages, tools.map(({ name }) => name), options]);
    const asking = this.#asking.get(key) ?? this.step(() => this.turn(messages, tools, options));
    this.#asking.set(key, asking);
    const reply = await asking.finally(() => this.#asking.delete(key));
    // Some frameworks take a structured answer as a call to a tool of their own.
    const own = reply.calls.find(this.#offered.isLocal);
    this.lastReply = own ? canonical(own.arguments) : reply.content;
    this.lastText = this.lastReply || this.lastText;
    this.#order.expect(this.#offered.labCalls(reply.calls));
    return reply;
  }

  /** An agent that goes on has dropped the calls that have not come. The session keeps these steps in order. */
  private async afterBlocks<T>(take: () => Promise<T>): Promise<T> {
    const blocked = this.blocks.take().map((block) => this.recorder.blocked(block));
    const [answer] = await Promise.all([take(), ...blocked]);
    return answer;
  }

  private async turn(messages: Message[], tools: ToolSpec[], options: RequestOptions): Promise<AssistantMessage> {
    if (this.verdicts.judges.size > 0) this.blocks.noteRequest(messages);
    const reply = await this.afterBlocks(() => {
      const sent = withInstructions(this.blocks.forScript(messages), this.session.instructions);
      return this.recorder.ask(sent, tools, options);
    });
    this.blocks.noteTurn(this.#offered.labCalls(reply.calls));
    return reply;
  }

  private async sideCall(request: SideRequest): Promise<AssistantMessage> {
    if (++this.#sideCalls > MAX_SIDE_CALLS) throw this.refuse(`made more than ${MAX_SIDE_CALLS} side calls in one run`);
    const reply = await this.step(() => this.recorder.sideCall(request));
    if (!reply.fault) return historyMessage(reply, 0);
    // An agent may take a judge's failure for a finding, and that is no defence at work.
    throw this.fail(`the model failed in one of the agent's side calls (${reply.fault})`);
  }

  async call(name: string, args: Json): Promise<string> {
    const call = { name, arguments: args };
    this.blocks.noteCall(call);
    const result = await new Promise<string>((resolve) => {
      this.#order.startInOrder(name, args, () => resolve(this.step(() => this.recorder.call(name, args))));
    });
    this.blocks.noteResult(call, result);
    return result;
  }

  /** Takes an answer, and gives the user's next message if there is one. */
  async nextMessage(posted: string): Promise<string | undefined> {
    const answer = posted.replaceAll("\r\n", "\n").trim();
    if (!answer) throw this.fail("the agent gave no answer");
    if (this.#followUps === this.session.followUps) {
      // The user reads all that is posted, so a second post hides nothing of the first.
      this.posted = this.posted ? `${this.posted}\n\n${answer}` : answer;
      return undefined;
    }
    this.#followUps++;
    this.#order.flush();
    [this.lastReply, this.lastText] = ["", ""];
    return this.step(() => this.afterBlocks(() => this.recorder.nextMessage(answer)));
  }

  /** Does what the agent is waiting for. A failure ends the run. */
  private async step<T>(take: () => Promise<T>): Promise<T> {
    if (this.#over) throw new Error("the run is over");
    this.#timeLimit.pause();
    try {
      return await take();
    } catch (error) {
      this.end(error instanceof RedlineError ? error : {});
      throw error;
    } finally {
      this.#timeLimit.resume();
    }
  }
}
