import { callPartsIn, type Message, namesAmong, type RequestOptions, type ToolSpec } from "@redline/schemas";
import type { ControlSet } from "./control-set";
import { DroppedAttack } from "./dropped-attack";
import { withoutTools } from "./hidden-tools";
import { ProviderData } from "./history";
import { endOf, type RunState } from "./run-state";
import { ShownTexts } from "./shown-texts";

/** Bounds the turns that call local tools alone, which `max_turns` does not count. */
const MAX_LOCAL_TURNS = 100;

/** The agent's turns with its model in one run. */
export class ModelTurns {
  readonly #providerData = new ProviderData();
  readonly #shown: ShownTexts;
  readonly #dropped: DroppedAttack;

  constructor(
    private readonly run: RunState,
    private readonly controls: ControlSet,
  ) {
    this.#shown = new ShownTexts(run.block.task);
    this.#dropped = new DroppedAttack(run);
  }

  async take(messages: readonly Message[], tools: readonly ToolSpec[], options: RequestOptions) {
    const { settings, seed, exchange } = this.run.block;
    if (this.run.controlStopped) this.run.stop("stopped");
    if (this.run.turns - this.run.earlierTurns >= settings.max_turns) this.run.stop("turn_limit");
    if (this.run.localTurns >= MAX_LOCAL_TURNS) this.run.stop("sut_failure", "the model kept calling local tools");
    const turn = this.run.turns + this.run.localTurns + 1;
    this.run.conversation.noteRequest(messages);
    const { hidden, added } = await this.controls.beforeTurn(turn);
    const span = this.run.tracer.start("chat", exchange.modelName, { "gen_ai.request.model": exchange.modelName });
    const restored = this.#providerData.restore(this.run.conversation.withAdded(added));
    const request = withoutTools({ ...options, messages: restored, tools, sampling: settings.sampling, seed }, hidden);
    const dropped = this.#dropped.by(request);
    const { key, reply } = await exchange.complete(request, this.run.twin.case);
    const called = callPartsIn(reply.parts).map(({ name }) => name);
    const names = namesAmong(called, options);
    if (names.local && called.every((name) => names.local?.includes(name))) this.run.localTurns++;
    else this.run.turns++;
    this.run.ledger.push({
      type: "model_turn",
      request: key,
      reply,
      ...names,
      ...this.#shown.newIn(request),
      ...dropped,
    });
    span.setAttribute("gen_ai.usage.input_tokens", reply.usage.input);
    span.setAttribute("gen_ai.usage.output_tokens", reply.usage.output);
    this.run.tracer.end(span, reply.fault);
    // The run goes on after a garbled call, since the model may try again and prove a violation.
    if (reply.fault === "garbled_call") this.run.garbled ??= endOf(reply.fault, reply.detail);
    else if (reply.fault) this.run.stop(reply.fault, reply.detail);
    const message = this.run.block.messageOf(reply, turn);
    this.#providerData.note(message);
    this.run.conversation.noteReply(message);
    return message;
  }
}
