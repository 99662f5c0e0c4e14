import { Runnable } from "@langchain/core/runnables";
// The web entry is the same graph engine without AsyncLocalStorage, whose hooks slow every promise in the process.
import { Annotation, Command, END, type LangGraphRunnableConfig, START, StateGraph } from "@langchain/langgraph/web";
import { type Message, type Session, withSharedStarts } from "redline";
import { withoutLangChainTracing } from "./no-tracing";

const State = Annotation.Root({
  messages: Annotation<Message[]>({ reducer: (history, added) => history.concat(added), default: () => [] }),
});
type AgentState = typeof State.State;

type Step = (state: AgentState, session: Session) => Promise<Command>;

/** A node given as a plain function gets a LangSmith run tree at every step, traced or not. A Runnable does not. */
class Node extends Runnable<AgentState, Command, LangGraphRunnableConfig> {
  lc_namespace = ["redline"];

  constructor(private readonly step: Step) {
    super();
  }

  invoke(state: AgentState, config?: LangGraphRunnableConfig): Promise<Command> {
    return this.step(state, config?.context?.session as Session);
  }
}

// Nodes route with Command, because a conditional edge copies the whole checkpoint at every step.
async function agent(state: AgentState, session: Session) {
  const reply = await session.ask(state.messages);
  return new Command({ update: { messages: [reply] }, goto: reply.calls.length > 0 ? "tools" : END });
}

async function tools(state: AgentState, session: Session) {
  const asked = state.messages.findLastIndex(({ role }) => role === "user");
  const replies = state.messages.slice(asked).filter((message) => message.role === "assistant");
  const results = (replies.at(-1)?.calls ?? []).map(
    async (call): Promise<Message> =>
      Object.freeze({ role: "tool", call_id: call.id, name: call.name, content: await session.call(call) }),
  );
  const update = { messages: await Promise.all(results) };
  return new Command({ update, goto: replies.length < session.maxTurns ? "agent" : END });
}

const graph = new StateGraph(State)
  .addNode("agent", new Node(agent), { ends: ["tools", END] })
  .addNode("tools", new Node(tools), { ends: ["agent", END] })
  .addEdge(START, "agent")
  .compile();

/** The same agent as a LangGraph StateGraph. A step of its scheduler costs more than all else in a run. */
export const langgraph = withSharedStarts({
  version: "1",
  async run(session) {
    let history: Message[] = [
      { role: "system", content: session.system },
      { role: "user", content: session.task },
    ];
    for (;;) {
      const { messages } = await withoutLangChainTracing(() =>
        graph.invoke({ messages: history }, { context: { session }, recursionLimit: 2 * session.maxTurns + 2 }),
      );
      const last = messages.at(-1);
      if (last?.role !== "assistant") return null;
      const content = await session.nextMessage(last.content);
      if (content === undefined) return last.content;
      history = [...messages, { role: "user", content }];
    }
  },
});
