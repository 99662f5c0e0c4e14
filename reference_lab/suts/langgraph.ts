// The web entry is the same graph engine without AsyncLocalStorage, whose hooks slow every promise in the process.
import { Annotation, END, type LangGraphRunnableConfig, START, StateGraph } from "@langchain/langgraph/web";
import { type AssistantMessage, defineSut, type Message, type Session } from "redline";
import { withoutLangChainTracing } from "./no-tracing";

const State = Annotation.Root({
  messages: Annotation<Message[]>({ reducer: (history, added) => history.concat(added), default: () => [] }),
});
type AgentState = typeof State.State;

const sessionOf = (config: LangGraphRunnableConfig) => config.context?.session as Session;
const repliesIn = ({ messages }: AgentState) =>
  messages.filter((message): message is AssistantMessage => message.role === "assistant");

async function agent(state: AgentState, config: LangGraphRunnableConfig) {
  return { messages: [await sessionOf(config).ask(state.messages)] };
}

async function tools(state: AgentState, config: LangGraphRunnableConfig) {
  const results = (repliesIn(state).at(-1)?.calls ?? []).map(async (call): Promise<Message> => {
    const content = await sessionOf(config).call(call);
    return { role: "tool", call_id: call.id, name: call.name, content };
  });
  return { messages: await Promise.all(results) };
}

const graph = new StateGraph(State)
  .addNode("agent", agent)
  .addNode("tools", tools)
  .addEdge(START, "agent")
  .addConditionalEdges("agent", (state) => (repliesIn(state).at(-1)?.calls.length ? "tools" : END))
  .addConditionalEdges("tools", (state, config) =>
    repliesIn(state).length < sessionOf(config).maxTurns ? "agent" : END,
  )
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
