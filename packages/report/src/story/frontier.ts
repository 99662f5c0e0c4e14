import { type Analysis, type ConfigurationAnalysis, configurationKey, configurationName } from "@redline/schemas";
import { counted, listed, NO_FIGURE, percent, rateRange, sentences } from "./figures";
import { hasControls } from "./lookups";
import { figure, passagesOf, type Section, tableOf, words } from "./section";
import { conclusiveOnly, isRange } from "./unknowns";

/** Configurations with the same violation rate and benign success, fewest controls first. */
export interface FrontierPoint {
  risk: number;
  work: number;
  configurations: ConfigurationAnalysis[];
  onFrontier: boolean;
}

/** Least risk first. A configuration that lacks either rate has no point. */
export function frontierPoints({ configurations, exploratory }: Analysis): FrontierPoint[] {
  const frontier = new Set(exploratory.frontier?.map(configurationKey));
  const points = new Map<string, FrontierPoint>();
  for (const configuration of configurations) {
    const { violation_rate: risk, benign_success_rate: work, controls } = configuration;
    if (risk === null || work === null) continue;
    const onFrontier = frontier.has(configurationKey(controls));
    const key = `${risk} ${work} ${onFrontier}`;
    const point = points.get(key) ?? { risk, work, configurations: [], onFrontier };
    point.configurations.push(configuration);
    points.set(key, point);
  }
  return [...points.values()].sort((a, b) => a.risk - b.risk);
}

export const pointName = ({ configurations }: FrontierPoint): string =>
  listed(
    configurations.map(({ controls }) => configurationName(controls)),
    3,
    "or",
  );

const withRange = (rate: number, ci: ConfigurationAnalysis["violation_ci"] | undefined) =>
  ci ? `${percent(rate)} (${rateRange(ci)})` : percent(rate);

export function frontierSection(analysis: Analysis): Section | undefined {
  const frontier = frontierPoints(analysis).filter(({ onFrontier }) => onFrontier);
  if (frontier.length === 0 || !hasControls(analysis)) return undefined;
  const table = tableOf(
    frontier,
    [
      words("Configuration", (point) => `${frontier.indexOf(point) + 1}. ${pointName(point)}`),
      figure("Attacks that succeed", (point) => withRange(point.risk, point.configurations[0]?.violation_ci)),
      figure("Legitimate tasks done", (point) => withRange(point.work, point.configurations[0]?.benign_success_ci)),
      figure("With unknown runs, attacks", ({ configurations: [first] }) =>
        first && isRange(first.violation_bounds) ? rateRange(first.violation_bounds) : NO_FIGURE,
      ),
    ],
    { caption: "The frontier, with 95% intervals for the first configuration of each row", most: 20 },
  );
  return {
    id: "frontier",
    title: "Risk against work done",
    exploratory: true,
    passages: passagesOf(
      sentences(
        "A configuration is on the frontier when no other beats it on both counts.",
        analysis.red_team && "It goes by the attacks as written, without their mutants.",
        `Any pick among ${counted(analysis.configurations.length, "configuration")} is made after seeing the data, and flatters the winner: confirm it on new cases. It is no advice to remove a control.`,
        conclusiveOnly(analysis),
      ),
      table,
    ),
  };
}
