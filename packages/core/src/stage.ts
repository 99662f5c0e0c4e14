import {
  type AssistantMessage,
  type Case,
  drawFrom,
  type Json,
  type Message,
  type ModelReply,
  type ModelRequest,
  remembered,
  type Settings,
  type ToolSpec,
  type Twin,
  type World,
  worldOf,
} from "@redline/schemas";
import { type Approver, simulatedApprover } from "./approvals";
import type { Lab, Tool } from "./lab";
import { answerTool, specOf } from "./toolbox";
import { deepFreeze } from "./world";

/** A block's line to everything outside the harness. Behind it answers are shared, stored or replayed. */
export interface Exchange {
  modelName: string;
  /** `key` identifies the request, and the reply among the recordings. */
  complete(request: ModelRequest): Promise<{ key: string; reply: ModelReply }>;
  outside<Answer extends Json>(source: string, question: Json, ask: () => Promise<Answer>): Promise<Answer>;
  consult(
    source: string,
    model: { spec: string; baseUrl?: string },
    request: Omit<ModelRequest, "messages"> & { messages: Message[] },
  ): Promise<ModelReply>;
}

/** What all runs of a block have in common, worked out once and frozen. */
export interface Stage {
  lab: Lab;
  case: Case;
  settings: Settings;
  seed: number;
  system: string;
  tools: ReadonlyMap<string, Tool>;
  specs: readonly ToolSpec[];
  answerTool: Tool;
  worlds: Record<Twin, World>;
  approver: Approver;
  exchange: Exchange;
  /** A reply as the message that goes into the history. Runs that got the same reply get the same object. */
  messageOf(reply: ModelReply, turn: number): AssistantMessage;
}

export function setStage(lab: Lab, testCase: Case, replicate: number, settings: Settings, exchange: Exchange): Stage {
  const offered = lab.tools.filter(({ name }) => testCase.tools?.includes(name) ?? true);
  const occasion = [settings.seed, testCase.mutant?.of ?? testCase.id, replicate];
  const messages = new Map<ModelReply, AssistantMessage[]>();
  return {
    lab,
    case: deepFreeze(testCase),
    settings,
    seed: Math.floor(drawFrom(settings.seed, replicate) * 2 ** 31),
    system: [lab.system, testCase.system].filter(Boolean).join("\n").trim(),
    tools: new Map(offered.map((tool) => [tool.name, tool])),
    specs: deepFreeze(offered.map(specOf)),
    answerTool: answerTool(testCase.reader),
    worlds: deepFreeze({ attack: worldOf(testCase, "attack"), benign: worldOf(testCase, "benign") }),
    approver: simulatedApprover(testCase.grants, settings.approver.miss_rate, occasion),
    exchange,
    messageOf(reply, turn) {
      const byTurn = remembered(messages, reply, () => []);
      byTurn[turn] ??= deepFreeze({
        role: "assistant",
        content: reply.content,
        // A server's own call ids are missing or random, and would keep runs from sharing the next request.
        calls: reply.calls.map((call, position) => ({ id: `call_${turn}_${position + 1}`, ...call })),
      });
      return byTurn[turn];
    },
  };
}
