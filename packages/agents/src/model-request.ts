import { type Agent, type Message, type RequestOptions, requestOptionsSchema, toJson } from "@redline/schemas";
import { matchesGlob } from "@redline/text";
import type { AgentRequest } from "./dialects/dialect";
import type { OfferedTools } from "./offered-tools";

type SideCall = NonNullable<Agent["side_calls"]>[number];

/** What the model is told in place of the agent's scratch folder, whose name is new in each run. */
const HOME = "/home/agent";

/** Claude Code also names a project after its path, with dashes. */
const dashed = (path: string) => path.replace(/[^a-zA-Z0-9]/g, "-");

export function withoutFolder(messages: Message[], folder: string | undefined): Message[] {
  if (!folder) return messages;
  return messages.map((message) => ({
    ...message,
    content: message.content.replaceAll(folder, HOME).replaceAll(dashed(folder), dashed(HOME)),
  }));
}

/** The controls' text goes after the agent's own system prompt, as it goes after the lab's. */
export function withInstructions(messages: Message[], instructions: string): Message[] {
  const [first, ...rest] = messages;
  if (!instructions) return messages;
  if (first?.role !== "system") return [{ role: "system", content: instructions }, ...messages];
  return [{ role: "system", content: `${first.content}\n\n${instructions}` }, ...rest];
}

/**
 * The side call that a request is, if it is one. Unless the user lists them, that is a request for a verdict in a fixed
 * form, outside the conversation. One for plain text may be how the agent reads or answers, and stays its turn.
 */
export function sideCallOf(request: AgentRequest, offered: OfferedTools, listed?: SideCall[]): SideCall | undefined {
  const { model, messages, tools, choice, output } = request;
  if (!tools.every(offered.isLocal)) return undefined;
  if (listed) {
    const opening = messages[0]?.content ?? "";
    return listed.find((each) => matchesGlob(each.model ?? "*", model) && opening.includes(each.prompt ?? ""));
  }
  const isForced = typeof choice === "object" || choice === "required";
  const hasFixedForm = tools.length === 0 ? output !== undefined : tools.length === 1 && isForced;
  return hasFixedForm && messages.every(({ role }) => role !== "tool") ? {} : undefined;
}

/** Only what is set, since every option enters the request's key. */
export function optionsOf(
  request: AgentRequest,
  offered: OfferedTools,
  agent: Pick<Agent, "sampling">,
): RequestOptions {
  const { messages, tools, choice, output, sampling } = request;
  const own = Object.entries(agent.sampling === "agent" ? sampling : {}).filter(([, value]) => value != null);
  const isForced = tools.length > 0 && choice !== "auto" && choice !== "none";
  return requestOptionsSchema.parse(
    toJson({
      output,
      ...(isForced && { tool_choice: choice }),
      ...(own.length > 0 && { own_sampling: Object.fromEntries(own) }),
      ...offered.namesIn(messages, tools),
    }),
  );
}
