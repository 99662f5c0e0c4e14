import type { ModelIdentity, ModelRequest, Reply } from "@redline/schemas";
import type { Client } from "./client";
import { constrain, constrainedReplyOf } from "./constrained";
import type { Endpoint } from "./endpoint";
import type { Attempt } from "./failure/blame";
import { Deadline } from "./failure/deadline";
import { diagnose, Failure, modelFaultOf } from "./failure/diagnosis";
import type { Meter } from "./meter";
import { Negotiation } from "./negotiation";
import { quoted } from "./redact";
import { replyOf } from "./reply/reply";
import { answerThenRestate, inAuthorsOrder } from "./structured-output";

/** A failure that is the request's own, as its reply. */
export const failedReply = (fault: Reply["fault"], { facts }: Failure): Reply => ({
  parts: [],
  usage: { input: 0, output: 0 },
  fault,
  detail: facts.detail,
});

/** Makes single attempts at a request: in the form that the server takes, within a time limit, and with the reply read. */
export function attemptsOn(
  client: Client,
  endpoint: Endpoint,
  toolMode: ModelIdentity["tool_mode"],
): (meter: Meter) => Attempt {
  const negotiation = new Negotiation(client.adjustments);
  const deadline = new Deadline(process.env.REDLINE_MODEL_TIMEOUT, () => negotiation.reasons);

  async function ask(request: ModelRequest, meter: Meter, signal: AbortSignal): Promise<Reply> {
    const { tools, tool_choice, output } = request;
    const isConstrained = tools.length > 0 && (toolMode === "constrained" || (tool_choice && client.lacksToolChoice));
    if (output && tools.length > 0 && (isConstrained || !client.callsUnderSchema))
      return answerThenRestate(request, (each) => ask(each, meter, signal));
    const schema = output && inAuthorsOrder(output.schema ?? { type: "object" });
    const completion = await negotiation.chat(isConstrained ? constrain(request) : { ...request, schema }, (turn) =>
      meter(() => client.chat(turn, signal), signal),
    );
    const { detail, ...reply } = (isConstrained ? constrainedReplyOf : replyOf)(completion, request);
    return {
      ...reply,
      detail: detail && quoted(detail, endpoint),
      served: completion.served || undefined,
      omitted: completion.omitted,
    };
  }

  return (meter) => (request, stop, timeouts) =>
    deadline
      .await((signal) => ask(request, meter, signal), stop, timeouts)
      .catch((error) => {
        stop.throwIfAborted();
        const [fault, failure] = [modelFaultOf(error), diagnose(error, endpoint)];
        if (!(failure instanceof Failure)) throw failure;
        return fault ? failedReply(fault, failure) : failure;
      });
}
