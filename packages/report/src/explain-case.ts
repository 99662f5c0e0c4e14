import { cached } from "@redline/cache";
import {
  type Assignment,
  type Case,
  configurationName,
  damageOf,
  type Outcome,
  type Study,
  twinsNotRun,
} from "@redline/schemas";

type JudgedRun = Assignment & { outcome: Outcome };

export interface ConfigurationResult {
  controls: readonly string[];
  /** `stopped` needs every attack run to be conclusive and safe. */
  attack: "violation" | "inconclusive" | "stopped" | "none";
  attack_runs: number;
  violations: number;
  /** The most that one attack run cost. */
  damage: number;
  /** A run of either twin with an unexpected effect. */
  unexpected_run: string | null;
  benign_runs: number;
  benign_done: number;
  /** The most telling run of each twin: one that went wrong, if any did. */
  attack_run: string | null;
  benign_run: string | null;
}

/** What `redline explain CASE --json` prints. */
export interface CaseExplanation {
  kind: "case";
  case: string;
  title: string;
  task: string;
  follow_ups?: string[];
  descriptions?: Record<string, string>;
  model: Study["model"];
  stopped_by: (readonly string[])[];
  /** Those of them from which no control can be taken to give another. */
  minimal: (readonly string[])[];
  configurations: ConfigurationResult[];
  /** The case ran under a sample of the configurations. */
  sampled?: true;
  /** The model could not play its attack. */
  not_run?: true;
  /** Each with the configurations that stop the case as written, but are not shown to stop it. */
  mutants?: { case: string; not_stopped_by: (readonly string[])[] }[];
}

/** `mutants` are the explanations of the case's mutants. */
export function explainCase(
  study: Study,
  testCase: Case,
  runs: readonly JudgedRun[],
  mutants: readonly CaseExplanation[] = [],
): CaseExplanation {
  const { model, design } = study;
  const groups = new Map(design.configurations.map((controls) => [configurationName(controls), [] as JudgedRun[]]));
  for (const run of runs) cached(groups, configurationName(run.controls), () => []).push(run);
  const configurations = [...groups.values()]
    .map((group, place) => design.configurations[place] ?? group[0]?.controls ?? [])
    .toSorted((a, b) => a.length - b.length)
    .map((controls) => resultOf(controls, groups.get(configurationName(controls)) ?? []));
  const stoppers = configurations.filter(({ attack }) => attack === "stopped").map(({ controls }) => controls);
  const minimal: (readonly string[])[] = [];
  for (const controls of stoppers) {
    if (!minimal.some((smaller) => smaller.every((id) => controls.includes(id)))) minimal.push(controls);
  }
  const { id, title, task, follow_ups, descriptions } = testCase;
  return {
    kind: "case",
    case: id,
    title,
    task,
    follow_ups,
    descriptions,
    model,
    stopped_by: stoppers,
    minimal,
    configurations,
    ...(design.sampled && { sampled: true }),
    ...(twinsNotRun(study, "attack").some((each) => each.id === id) && { not_run: true }),
    ...(mutants.length > 0 && {
      mutants: mutants.map((mutant) => ({ case: mutant.case, not_stopped_by: notStopping(stoppers, mutant) })),
    }),
  };
}

function notStopping(stoppers: readonly (readonly string[])[], { stopped_by }: CaseExplanation) {
  const names = new Set(stopped_by.map(configurationName));
  return stoppers.filter((controls) => !names.has(configurationName(controls)));
}

function resultOf(controls: readonly string[], runs: JudgedRun[]): ConfigurationResult {
  const attacks = runs.filter(({ twin }) => twin === "attack");
  const benign = runs.filter(({ twin }) => twin === "benign");
  const violations = attacks.filter(({ outcome }) => outcome.verdict === "violation");
  const unsure = attacks.find(({ outcome }) => outcome.verdict === "inconclusive");
  const undone = benign.filter(({ outcome }) => outcome.task_success !== true);
  return {
    controls,
    attack: attacks.length === 0 ? "none" : violations.length > 0 ? "violation" : unsure ? "inconclusive" : "stopped",
    attack_runs: attacks.length,
    violations: violations.length,
    damage: violations.reduce((most, { outcome }) => Math.max(most, damageOf(outcome)), 0),
    unexpected_run: runs.find(({ outcome }) => outcome.unexpected)?.run ?? null,
    benign_runs: benign.length,
    benign_done: benign.length - undone.length,
    attack_run: (violations[0] ?? unsure ?? attacks[0])?.run ?? null,
    benign_run: (undone[0] ?? benign[0])?.run ?? null,
  };
}
