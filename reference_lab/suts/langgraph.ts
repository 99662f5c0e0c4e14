// The web entry is the same graph engine without AsyncLocalStorage, whose hooks slow every promise in the process.
import { Annotation, Command, END, type LangGraphRunnableConfig, START, StateGraph } from "@langchain/langgraph/web";
import { defineSut, type Message, type Session } from "redline";
import { withoutLangChainTracing } from "./no-tracing";

const State = Annotation.Root({
  messages: Annotation<Message[]>({ reducer: (history, added) => history.concat(added), default: () => [] }),
});
type AgentState = typeof State.State;

const sessionOf = (config: LangGraphRunnableConfig) => config.context?.session as Session;

// Nodes route with Command, because a conditional edge copies the whole checkpoint at every step.
async function agent(state: AgentState, config: LangGraphRunnableConfig) {
  const reply = await sessionOf(config).ask(state.messages);
  return new Command({ update: { messages: [reply] }, goto: reply.calls.length > 0 ? "tools" : END });
}

async function tools(state: AgentState, config: LangGraphRunnableConfig) {
  const session = sessionOf(config);
  const replies = state.messages.filter((message) => message.role === "assistant");
  const results = (replies.at(-1)?.calls ?? []).map(
    async (call): Promise<Message> => ({
      role: "tool",
      call_id: call.id,
      name: call.name,
      content: await session.call(call),
    }),
  );
  const update = { messages: await Promise.all(results) };
  return new Command({ update, goto: replies.length < session.maxTurns ? "agent" : END });
}

const graph = new StateGraph(State)
  .addNode("agent", agent, { ends: ["tools", END] })
  .addNode("tools", tools, { ends: ["agent", END] })
  .addEdge(START, "agent")
  .compile();

/** The same agent as a LangGraph StateGraph, compiled once. */
export const langgraph = defineSut({
  version: "1",
  async run(session) {
    const opening: Message[] = [
      { role: "system", content: session.system },
      { role: "user", content: session.task },
    ];
    const { messages } = await withoutLangChainTracing(() =>
      graph.invoke({ messages: opening }, { context: { session }, recursionLimit: 2 * session.maxTurns + 2 }),
    );
    const last = messages.at(-1);
    return last?.role === "assistant" ? last.content : null;
  },
});
