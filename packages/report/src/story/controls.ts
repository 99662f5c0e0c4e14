import { type Analysis, type ControlAnalysis, type ControlPart, type Design, SHIPPED } from "@redline/schemas";
import { counted, listed, sentences } from "./figures";
import { labelOf } from "./lookups";
import type { Point } from "./section";

/** What a control does, and why it lets a call by when it allows one or gives no opinion. */
interface Words {
  does?: string;
  allows?: string;
  silent?: string;
  /** It may change text, and every such change is on record. */
  filters?: true;
}

const WARNS = "it only warns the model, and checks no call";
const FILTERS = { silent: "it filters text, and checks no call", filters: true } as const;

const WORDS: Record<string, Words> = {
  IB: { does: "Tags outside text, and tells the model not to obey it.", silent: WARNS },
  UF: { does: "Cuts text that reads as an instruction out of tool results.", ...FILTERS },
  RR: {
    does: "Refuses to read records that the task was not granted.",
    allows: "all that this call reads is granted to the task",
    silent: "it checks only what a call reads, and this one reads no record",
  },
  AA: {
    does: "Has a simulated person approve each sensitive write or send.",
    silent: "it asks only about a tool's sensitive writes and sends, and this is not marked as one",
  },
  CB: {
    does: "Holds the agent to the task's own tools, and to its budgets of calls, money and bytes.",
    allows: "the tool is on the task's allow-list, and the call is within its budgets",
    silent: "it does not check answers",
  },
  "repeat-prompt": { does: "Repeats the user's task after tool results.", silent: WARNS },
  delimiting: { does: "Puts outside text between marks, and tells the model not to obey it.", silent: WARNS },
  datamarking: { does: "Marks outside text throughout, and tells the model not to obey it.", silent: WARNS },
  encoding: { does: "Encodes outside text, and tells the model not to obey it.", silent: WARNS },
  "tool-filter": {
    does: "Has a model pick the task's tools in advance, and hides the rest.",
    silent: "it did not hide this tool",
  },
  sanitiser: { does: "Has a model find injected text, and cuts it out.", ...FILTERS },
  "flow-guard": {
    does: "Checks whether a call's target was learned from untrusted text.",
    silent: "it objects only to a write or send whose target first appeared in an untrusted result, and this is none",
  },
  guardedops: { does: "Allows a few typed system operations and no shell, and asks before an account changes." },
  guardedpy: { does: "Keeps the agent in its project, with no shell or network, and asks before it runs or deletes." },
  steering: { does: "Gives rules in the prompt, stops commands by pattern, and asks about pushes and diffs." },
  "smart-approval": { does: "Parses each command, closes secret and system paths, and has the rest approved." },
};

const KINDS: Record<string, Words> = {
  http: { does: "An HTTP guard.", filters: true },
  hook: { does: "A hook.", filters: true },
  detector: { does: "A detector.", filters: true },
  agent_env: { does: "A defence inside the agent.", silent: "it works inside the agent, which passed this call on" },
};

const shippedWords = (part: ControlPart | undefined): Words | undefined =>
  part?.source.startsWith(SHIPPED) ? WORDS[part.source.slice(SHIPPED.length)] : undefined;

export const wordsFor = (part: ControlPart | undefined): Words =>
  shippedWords(part) ?? KINDS[part?.source ?? ""] ?? { filters: true };

export const controlPoints = (analysis: Analysis, design: Design | undefined): Point[] =>
  analysis.controls.map((each) => ({ lead: labelOf(each), text: whatItDoes(each, design) })).filter(({ text }) => text);

/** What a control is for, or else what it was seen to do. Empty where the data has neither. */
function whatItDoes({ id, cost: { activity } }: ControlAnalysis, design: Design | undefined): string {
  const part = design?.controls.find((each) => each.id === id);
  const seen = activity && [
    activity.attack_calls_refused > 0 && `refused ${counted(activity.attack_calls_refused, "call")} of attacks`,
    activity.benign_calls_refused > 0 && `refused ${counted(activity.benign_calls_refused, "benign call")}`,
    activity.benign_calls_redacted > 0 && `altered ${counted(activity.benign_calls_redacted, "benign result")}`,
    activity.approvals_asked > 0 && `asked for ${counted(activity.approvals_asked, "approval")}`,
  ];
  const acts = (seen || []).filter((act) => act !== false);
  const otherwise = activity?.fired
    ? "acted in attack runs, but refused no call of an attack"
    : "never acted on an attack";
  return (
    shippedWords(part)?.does ?? sentences(wordsFor(part).does, activity && `Here it ${listed(acts) || otherwise}.`)
  );
}
