import { type Assignment, configurationName, type GateCheck, type GateReport } from "@redline/schemas";

/** A check, but for its name. */
export type CheckResult = Pick<GateCheck, "state" | "summary" | "details">;

const MAX_DETAILS = 200;

const truncated = (lines: readonly string[]): string[] =>
  lines.length > MAX_DETAILS ? [...lines.slice(0, MAX_DETAILS), `and ${lines.length - MAX_DETAILS} more`] : [...lines];

export const checkResult = (
  state: CheckResult["state"],
  summary: string,
  details: readonly string[] = [],
): CheckResult => ({
  state,
  summary,
  details: truncated(details),
});

/** Passes when there is no fault to list. */
export const passUnless = (faults: readonly string[], words: { pass: string; fail: string }): CheckResult =>
  faults.length > 0 ? checkResult("fail", words.fail, faults) : checkResult("pass", words.pass);

export function resultOf(checks: readonly (GateCheck | null)[]): GateReport["result"] {
  return (["fail", "inconclusive"] as const).find((state) => checks.some((check) => check?.state === state)) ?? "pass";
}

export const describeRun = ({ run, case: id, twin, controls }: Assignment): string =>
  `run ${run} (${id}, ${twin} twin, ${configurationName(controls)})`;
