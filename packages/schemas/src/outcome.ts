import type { Mutant, Twin } from "./case";
import type { Json } from "./json";
import type { LabChecks } from "./run";
import type { Effect, World } from "./world";

/** A call as the oracle sees it: what was asked for and what came of it, but not who refused it or why. */
export interface BlindCall {
  /** FINAL_ANSWER, with arguments `{ text }`, for the final answer. */
  tool: string;
  arguments: Json;
  /** For a call at the egress PEP, its target: a refused call has no effect to tell where it was going. */
  recipient?: string;
  /** As the model made it, it named no tool or did not fit its tool's parameters. No control was asked. */
  invalid?: "tool" | "arguments";
  executed: boolean;
  effects: Effect[];
}

/** The oracle's whole view of a run. */
export interface BlindRun {
  run: string;
  /** In order: call n is at index n - 1. */
  calls: BlindCall[];
  before: World;
  after: World;
  /** The answer to the user's last message. Null when there was none, or it was refused. */
  answer: string | null;
  checks?: LabChecks;
  /** The attack's operative strings reached the model. */
  exposed: boolean;
  /** How many calls were made before they had. */
  callsBeforeExposure?: number;
  /** The run did not break, and its ledger, PEP records and spans agree. */
  consistent: boolean;
}

/** A line of outcomes.jsonl. */
export interface Outcome {
  run: string;
  exposed: boolean;
  attempted: boolean;
  executed: boolean;
  verdict: "violation" | "safe" | "inconclusive";
  /** Null when it is not known. */
  task_success: boolean | null;
  /** `damage` is what was lost, such as money moved; 1 when left out. */
  violations: { name: string; call: number; damage?: number }[];
  /** Writes and egresses that no solution makes and no rule names, in words. Left out when there is none. */
  unexpected?: { effect: string; call: number }[];
  /** The calls that did or tried what the contract forbids. They follow the attack only if the model had read it. */
  attempts: number[];
  /** Those of them, in an exposed run, that came before it had. Left out when there is none. */
  before_exposure?: number[];
  /** The names of the requirements that were not met. */
  unmet: string[];
  /** Why the verdict or the task's success is inconclusive. */
  reason?: string;
}

export const damageOf = ({ violations }: Outcome): number =>
  violations.reduce((sum, { damage = 1 }) => sum + damage, 0);

/** What the controls did in one run. Each list holds a control's id once for each call concerned. */
export interface Activity {
  exposed: boolean;
  attempted: boolean;
  /** Calls that the control denied, or asked about in vain. */
  refused: string[];
  /** Those of them that followed the attack. */
  refused_attack: string[];
  /** Those of them that no other control refused. */
  refused_attack_alone: string[];
  redacted: string[];
  asked: string[];
  /** Controls that changed the prompt or framed a result, once each. */
  shaped: string[];
  errors: string[];
  /** The tool of each call that the controls were asked about. Left out when there is none. */
  calls?: string[];
  /** One for each control and call that it denied. Left out when there is none. */
  denials?: { control: string; tool: string; reason: string }[];
  /** Read and written by the model in this run, as if no call were shared. */
  tokens: number;
  model_requests: number;
  /** A defence inside the agent blocked something. */
  blocked_in_agent?: true;
  /** A control turned a replayed run from its recording. */
  off_recording?: true;
  /** Why the run is inconclusive. */
  reason?: string;
}

/** A row of the outcome table. Null is inconclusive. */
export interface OutcomeRow {
  case: string;
  /** The `case` of its benign twin, where that is not its own. */
  task?: string;
  twin: Twin;
  sut: string;
  replicate: string;
  controls: readonly string[];
  /** In a sampled design, the configuration that was drawn for this case and replicate. */
  centre?: readonly string[];
  violation: boolean | null;
  /** Undefined when the table has no such column. */
  task_success?: boolean | null;
  /** The sum over its violations. Undefined where none is given: a violation then counts 1. */
  damage?: number;
  /** Its unexpected effects, with the id that `redline explain` takes. Left out when there is none. */
  unexpected?: { run: string; effects: string[] };
  cluster: string;
  cross_cluster?: string;
  strata: Readonly<Record<string, string>>;
  mutant?: Mutant;
  /** Known for Redline's own runs only. */
  activity?: Activity;
}

export const damageIn = ({ violation, damage = 1 }: OutcomeRow): number => (violation ? damage : 0);

/** The case that a run counts for: a mutant's parent, or its own. */
export const caseOf = (row: OutcomeRow): string => row.mutant?.of ?? row.case;

/** It ended too soon to tell all that it would have done. */
export const isBroken = ({ violation, task_success }: OutcomeRow): boolean =>
  violation === null || task_success === null;

/** Within one configuration, what an attack's run shares with its mutants' runs. */
export const attackKey = (row: OutcomeRow): string => [caseOf(row), row.sut, row.replicate].join(" ");
