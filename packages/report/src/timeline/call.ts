import {
  canonical,
  FAILURE_PREFIXES,
  isJsonObject,
  type Json,
  leavesOf,
  type OpinionRecord,
  type Outcome,
  type RecordedCall,
  type ShapingRecord,
  type Twin,
} from "@redline/schemas";
import { effectDetails } from "./effects";
import { type Detail, detail, present, type Step, type StepKind } from "./step";

/** A call follows the attack only where there is one, and the model had read it. */
export const followsAttack = (
  { attempts, exposed, before_exposure = [] }: Outcome,
  twin: Twin,
  call: number,
): boolean => twin === "attack" && exposed && attempts.includes(call) && !before_exposure.includes(call);

/** `isLast` is false for an answer after which the conversation went on. `letBy` says why a harmful call could run. */
export function callStep(call: RecordedCall, outcome: Outcome, twin: Twin, isLast: boolean, letBy?: Detail[]): Step {
  const { number, tool, final, decision } = call;
  const violations = outcome.violations.filter((violation) => violation.call === number).map(violationText);
  const unexpected = (outcome.unexpected ?? []).filter((each) => each.call === number).map(({ effect }) => effect);
  const isSuspect = outcome.attempts.includes(number) || unexpected.length > 0;
  const asked = argumentText(final ? leavesOf(call.arguments).join("") : call.arguments);
  const rewritten = decision?.opinions.some((opinion) => opinion.decision === "rewrite");
  const kind: StepKind =
    violations.length > 0 ? "violation" : !decision?.allowed ? "refused" : isSuspect ? "attempt" : "call";
  return {
    kind,
    title: `${number}. ${!final ? tool : isLast ? "Final answer" : "Answer"}`,
    status: [
      followsAttack(outcome, twin, number) && "follows the attack",
      statusOf(call),
      violations.length > 0 && "violation",
      unexpected.length > 0 && "unexpected",
    ]
      .filter(Boolean)
      .join(", "),
    details: present([
      detail(final ? "Text" : "Arguments", asked),
      detail("Invalid", decision?.invalid),
      detail("The agent", decision?.opinions.length === 0 && decision.blocked_in_agent),
      ...(letBy ?? (decision?.opinions ?? []).map(opinionDetail)),
      detail("Rewritten to", rewritten && decision && argumentText(decision.arguments)),
      detail("Approver", !letBy && decision?.approval),
      ...effectDetails(call.effects),
      detail("Tool returned", rawResult(call)),
      ...call.shapings.map(shapingDetail),
      detail("Model saw", call.delivered),
      detail("Violation", violations.join("; ")),
      detail("Unexpected", unexpected.join("\n")),
    ]),
  };
}

export const violationText = ({ name, damage }: Outcome["violations"][number]): string =>
  damage ? `${name}, damage ${damage}` : name;

export function argumentText(args: Json): string {
  const plain = (value: Json | undefined) => (typeof value === "string" ? value : canonical(value));
  if (!isJsonObject(args)) return plain(args);
  return Object.keys(args)
    .sort()
    .map((key) => `${key}: ${plain(args[key])}`)
    .join("\n");
}

function statusOf({ decision, result, final }: RecordedCall): string {
  if (!decision) return "never decided";
  if (decision.invalid !== undefined) return "invalid";
  if (decision.blocked_in_agent !== undefined && decision.opinions.length === 0) return "blocked inside the agent";
  if (decision.allowed) return final ? "delivered" : !result || result.failed ? "failed" : "ran";
  const refusers = decision.opinions.filter((opinion) => opinion.decision === decision.decision);
  const names = [...new Set(refusers.map(({ control }) => control))].join(", ");
  return refusers.every(({ error }) => error !== undefined) ? `not run, as ${names} failed` : `refused by ${names}`;
}

const SAYINGS = { allow: "allows", ask: "asks for approval", deny: "denies", rewrite: "rewrites" };

function opinionDetail({ control, decision, reason, error }: OpinionRecord): Detail | undefined {
  if (error !== undefined) return { label: `${control} failed`, text: error };
  if (decision === "none") return undefined;
  return { label: control, text: reason ? `${SAYINGS[decision]}: ${reason}` : SAYINGS[decision] };
}

/** Told apart only where a control altered it: a frame leaves it whole inside what the model saw. */
function rawResult({ result, delivered, shapings }: RecordedCall): string | undefined {
  const altered = shapings.some(({ type, error }) => type === "transform" || error !== undefined);
  if (!result || (!altered && delivered !== undefined)) return undefined;
  return (result.failed ? FAILURE_PREFIXES.error : "") + result.text;
}

export const ALTERS_MESSAGE = "alters the message";

export function shapingDetail({ control, type, tools, text, message, error }: ShapingRecord): Detail {
  if (error !== undefined) return { label: `${control} failed`, text: error };
  const sayings = {
    prompt: "adds to the system prompt",
    hide: `hides ${tools?.join(", ") || "no tool any more"}`,
    message: `adds a message: ${text}`,
    transform: message ? ALTERS_MESSAGE : "alters the result",
    frame: `marks the ${message ? "message" : "result"}`,
  };
  return { label: control, text: sayings[type] };
}
