import type { Experiment } from "../experiment";
import { rehearse } from "./rehearse";

/** Has each SUT that can check itself do so, on the first case. Resolves to their warnings. */
export async function preflightSuts(experiment: Experiment): Promise<string[]> {
  const [first] = experiment.design.cases;
  const warnings: string[] = [];
  for (const each of experiment.parts.suts.values()) {
    if (!first || !each.preflight) continue;
    warnings.push(...(await each.preflight((sut) => rehearse(experiment, first, { twin: "benign", sut }))));
  }
  return warnings;
}
