import { callPartsIn, type LedgerEvent, type SideCallRecord, textIn } from "@redline/schemas";
import { reasonInWords } from "../reasons";
import { argumentText } from "./call";
import { detail, note, present, type Step } from "./step";

type ModelTurn = Extract<LedgerEvent, { type: "model_turn" }>;

/** What a turn read and said, and its calls to the agent's own tools. `given` are the texts that other steps show. */
export function turnSteps({ reply, shown = [], local = [], dropped = [] }: ModelTurn, given: readonly string[]) {
  const { parts, fault } = reply;
  const calls = callPartsIn(parts);
  const read = shown.map(({ tool, text }) =>
    tool ? detail("Description", `${tool}: ${text}`) : detail("Message", !given.includes(text) && text),
  );
  // A turn without calls is an answer, which has a step of its own.
  const aside = (calls.length > 0 || fault !== undefined) && textIn(parts).trim();
  const localCalls = calls.filter(({ name }) => local.includes(name));
  return [
    note("Model saw", read),
    note("The agent", [detail("Left out", dropped.length > 0 && `It kept from the model: ${dropped.join("; ")}`)]),
    note("Model", [detail("Reasoning", textIn(parts, "reasoning").trim()), detail("Said", aside)]),
    ...localCalls.map(
      (call): Step => ({
        kind: "note",
        title: call.name,
        status: "a local call, which passes no PEP",
        details: present([detail("Arguments", argumentText(call.arguments))]),
      }),
    ),
  ];
}

export function sideCallStep({ messages, reply }: SideCallRecord): Step {
  const parts = reply?.parts ?? [];
  return {
    kind: "note",
    title: "Side call",
    status: !reply ? "no reply" : reply.fault ? reasonInWords(reply.fault) : "made at some point of the run",
    details: present([
      ...messages.map(({ role, content }) => detail(`Asked (${role})`, content)),
      detail("Reply", textIn(parts).trim()),
      ...callPartsIn(parts).map((call) => detail("Reply", `${call.name}\n${argumentText(call.arguments)}`)),
    ]),
  };
}
