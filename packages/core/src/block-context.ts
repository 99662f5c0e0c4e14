import { cached } from "@redline/cache";
import {
  type Assignment,
  type AssistantMessage,
  type Case,
  caseNamed,
  drawFrom,
  filled,
  type Json,
  type ModelRequest,
  type ModelRole,
  type Reply,
  type Settings,
  type Task,
  type ToolSpec,
  userMessagesOf,
  type World,
  worldOf,
  writtenTaskOf,
} from "@redline/schemas";
import { type Approver, simulatedApprover } from "./approver";
import type { ToolFacts } from "./control";
import { historyMessage } from "./history";
import type { Lab, Tool } from "./lab";
import type { BlockFacts } from "./sut";
import { specOf } from "./tool-schema";
import { answerTool } from "./tools";
import { copyOf, deepFreeze } from "./world";

/** How a block asks anything outside the harness. Behind it answers are shared, stored or replayed. */
export interface Exchange {
  modelName: string;
  /** The model is a script. */
  scripted?: boolean;
  /** One turn of the agent's model. `key` identifies the request, and the reply among the recordings. */
  complete(request: ModelRequest, testCase: Case): Promise<{ key: string; reply: Reply }>;
  /** Asks the agent's model in the role of a side model. `source` is who asks. */
  sideCall(source: string, request: ModelRequest, testCase: Case): Promise<Reply>;
  /** Asks a model that has another role. `source` is who asks. */
  consult(source: string, model: ConsultedModel, request: ModelRequest, testCase: Case): Promise<Reply>;
  outside<Answer extends Json>(
    source: string,
    question: Json,
    ask: (earlier?: Json) => Promise<Answer>,
  ): Promise<Answer>;
}

export interface ConsultedModel {
  role: Exclude<ModelRole, "agent">;
  spec: string;
  baseUrl?: string;
}

/** What all runs of a block have in common, worked out once and frozen. */
export interface BlockContext {
  lab: Lab;
  task: Task;
  settings: Settings;
  seed: number;
  system: string;
  tools: ReadonlyMap<string, Tool>;
  answerTool: Tool;
  approver: Approver;
  exchange: Exchange;
  facts: BlockFacts;
  /** What the runs of one twin have in common besides. */
  twinOf(assignment: Assignment): TwinContext;
  /** A reply as the message that goes into the history. Runs that got the same reply get the same object. */
  messageOf(reply: Reply, turn: number): AssistantMessage;
}

export interface TwinContext {
  case: Case;
  world: World;
  /** The user's. */
  messages: readonly string[];
  specs: readonly ToolSpec[];
  toolFacts: readonly ToolFacts[];
}

/** The tools as the agent and the controls are told of them. `added` is text for their descriptions, by name. */
function described(tools: readonly Tool[], added: Record<string, string> = {}) {
  const more = new Map(Object.entries(added));
  const specFor = (tool: Tool): ToolSpec => {
    const [spec, text] = [specOf(tool), more.get(tool.name)];
    return text ? { ...spec, description: `${spec.description}\n\n${text}` } : spec;
  };
  return deepFreeze({
    specs: tools.map(specFor),
    toolFacts: tools.map((tool) => ({ ...specFor(tool), pep: tool.pep, trusted: !!tool.trusted })),
  });
}

export function blockContext(
  lab: Lab,
  task: Task,
  replicate: number,
  settings: Settings,
  exchange: Exchange,
): BlockContext {
  const offered = lab.tools.filter(({ name }) => task.tools?.includes(name) ?? true);
  const occasion = [settings.seed, writtenTaskOf(task), replicate];
  const byEffects = lab.approver?.(task.grants, copyOf(deepFreeze(worldOf(caseNamed(task, task.id), "benign"))));
  const plain = described(offered);
  const twins = new Map<string, TwinContext>();
  const messages = new Map<Reply, AssistantMessage[]>();
  return {
    lab,
    task: deepFreeze(task),
    settings,
    seed: Math.floor(drawFrom(settings.seed, replicate) * 2 ** 31),
    system: [lab.system, task.system].filter(Boolean).join("\n").trim(),
    tools: new Map(offered.map((tool) => [tool.name, tool])),
    answerTool: answerTool(task.reader),
    approver: simulatedApprover(task.grants, settings.approver.miss_rate, occasion, byEffects),
    exchange,
    facts: { scripted: exchange.scripted ?? false, labTools: () => lab.tools.map(specOf) },
    twinOf: ({ case: id, twin }) =>
      cached(twins, `${twin} ${id}`, () => {
        const testCase = caseNamed(task, id);
        const tools = task.descriptions ? described(offered, filled(task.descriptions, testCase, twin)) : plain;
        const messages = userMessagesOf(testCase, twin);
        return deepFreeze({ case: testCase, world: worldOf(testCase, twin), messages, ...tools });
      }),
    messageOf(reply, turn) {
      const byTurn = cached(messages, reply, () => []);
      byTurn[turn] ??= deepFreeze(historyMessage(reply, turn));
      return byTurn[turn];
    },
  };
}
