import { groupBy } from "@redline/cache";
import {
  type Analysis,
  type Configuration,
  type ConfigurationAnalysis,
  type ControlAnalysis,
  configurationKey,
  configurationName,
  type OutcomeRow,
} from "@redline/schemas";

export const undefendedOf = ({ configurations }: Analysis): ConfigurationAnalysis | undefined =>
  configurations.find(({ controls }) => controls.length === 0);

export const fullStackOf = ({ configurations, controls: all }: Analysis): ConfigurationAnalysis | undefined =>
  configurations.find(({ controls }) => controls.length > 0 && controls.length === all.length);

/** Without any, a report gives rates and attributes nothing. */
export const hasControls = ({ controls }: Pick<Analysis, "controls">): boolean => controls.length > 0;

/** The configuration that the study is about: the full stack, or the only defended one. */
export function stackOf(analysis: Analysis): ConfigurationAnalysis | undefined {
  const defended = analysis.configurations.filter(({ controls }) => controls.length > 0);
  return defended.length === 1 ? defended[0] : fullStackOf(analysis);
}

/** The configuration that the gate judges, or else the one that the study is about. */
export function deployedOf({
  analysis,
  gate,
}: {
  analysis: Analysis;
  gate?: { deployed: Configuration };
}): ConfigurationAnalysis | undefined {
  if (!hasControls(analysis)) return undefendedOf(analysis);
  const wanted = gate && configurationKey(gate.deployed);
  return analysis.configurations.find(({ controls }) => configurationKey(controls) === wanted) ?? stackOf(analysis);
}

export function withStack(analysis: Analysis, stack: ConfigurationAnalysis): string {
  if (!hasControls(analysis)) return "against the agent as it is";
  return stack === fullStackOf(analysis) && (analysis.configurations.length > 2 || analysis.design.sampled)
    ? "with every control on"
    : `with ${stack.controls.length > 0 ? configurationName(stack.controls) : "no control"} on`;
}

/** A sampled design leaves most configurations of a case untried. */
export const anyConfiguration = ({ design }: Analysis): string =>
  design.sampled ? "configuration that was run" : "configuration";

/** What inference counts, in the plainest word that is true. */
export const clusterNoun = ({ design }: Pick<Analysis, "design">): string =>
  design.clusters === design.cases && design.cross_clusters === null ? "case" : "cluster";

/** The controls shown to reduce risk: those with the largest estimate, and the rest in falling order. */
export function rankedControls({ controls }: Analysis): { leaders: ControlAnalysis[]; others: ControlAnalysis[] } {
  const risk = (control: ControlAnalysis | undefined) => control?.risk.estimate ?? 0;
  const shown = controls.filter(({ verdict }) => verdict === "reduces").sort((a, b) => risk(a) - risk(b));
  const leaders = shown.filter((control) => risk(control) === risk(shown[0]));
  return { leaders, others: shown.slice(leaders.length) };
}

/** An attack as it was written, which is all that counts outside the section on mutants. */
export const isPlainAttack = ({ twin, mutant }: OutcomeRow): boolean => twin === "attack" && !mutant;

/** From the rows, since the analysis of a very large table lists no cases. */
export function countAttackCases(rows: readonly OutcomeRow[]): number {
  const cases = new Set<string>();
  for (const row of rows) if (isPlainAttack(row)) cases.add(row.case);
  return cases.size;
}

export const labelOf = ({ id, name }: { id: string; name: string }): string => (name === id ? id : `${id} (${name})`);

export const idsOf = (controls: readonly { id: string }[]): string[] => controls.map(({ id }) => id);

/** The controls of which the same is said. Those of which nothing is are left out. */
export function idsByText(controls: readonly ControlAnalysis[], textOf: (control: ControlAnalysis) => string) {
  const groups = [...groupBy(controls, textOf)];
  return groups.flatMap(([text, alike]) => (text ? { text, ids: alike.map(({ id }) => id) } : []));
}
