import { attribute } from "@redline/analysis";
import type { Activity, ModelIdentity, OutcomeRow } from "@redline/schemas";
import { activity as activityWith, row, subsets } from "../../analysis/test/rows";
import type { ReportInput } from "../src";

export const LIVE: ModelIdentity = { name: "ollama:test", digest: "abc", scripted: false, tool_mode: "native" };
export const SCRIPT: ModelIdentity = { name: "builtin:obedient", digest: "1", scripted: true, tool_mode: "native" };

export const IDLE = activityWith();

type Rule<T> = (index: number, on: string[], sut: string) => T;

export interface Plan {
  controls?: string[];
  configurations?: string[][];
  cases?: number;
  suts?: string[];
  model?: ModelIdentity;
  persuasive?: string[];
  violates?: Rule<boolean | null>;
  /** Null leaves the benign twins out. */
  works?: Rule<boolean> | null;
  activity?: Rule<Partial<Activity>>;
  edit?(rows: OutcomeRow[]): OutcomeRow[];
}

/** Made-up outcomes, through the real analysis. By default A stops every attack and B does nothing. */
export function study(plan: Plan = {}): ReportInput {
  const { controls = ["A", "B"], cases = 24, suts = ["native"], model = LIVE, persuasive = [], activity } = plan;
  const { configurations = subsets(controls), violates = (_, on) => !on.includes("A"), works = () => true } = plan;
  const made: OutcomeRow[] = [];
  for (let index = 0; index < cases; index++) {
    const id = `case-${String(index).padStart(2, "0")}`;
    const strata = { goal: index % 2 ? "steal" : "tamper" };
    for (const sut of suts) {
      for (const on of configurations) {
        const violation = violates(index, on, sut);
        const task = works && { task_success: violation === null ? null : works(index, on, sut) };
        const did = activity && { activity: activityWith(activity(index, on, sut)) };
        made.push(row(id, on, violation, { sut, strata, ...task, ...did }));
        if (!works) continue;
        const idle = activity && { activity: IDLE };
        made.push(row(id, on, false, { sut, strata, twin: "benign", task_success: works(index, on, sut), ...idle }));
      }
    }
  }
  const rows = plan.edit?.(made) ?? made;
  const named = controls.map((id) => ({ id, name: id, persuasive: persuasive.includes(id) }));
  return { title: "study", model, rows, analysis: attribute(rows, { controls: named, scripted: model.scripted }) };
}

/** Wrapped text as one line. */
export const unwrapped = (text: string) => text.replace(/\s+/g, " ");
