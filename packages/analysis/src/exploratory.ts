import type { ConfigurationAnalysis, Exploratory } from "@redline/schemas";
import { type AdviceInput, isNeverWorse } from "./advice";
import type { CaseUnits } from "./cases";
import { rateUnder } from "./comparison";
import type { Estimator } from "./estimator";
import { columnOf } from "./grid";
import { interactionsOf } from "./interactions";
import type { Table } from "./table";

export function explore(
  input: AdviceInput,
  configurations: readonly ConfigurationAnalysis[],
  cases: readonly CaseUnits[],
  estimator: Estimator,
): Exploratory {
  const { table } = input;
  if (table.layout.sampled)
    return { interactions: null, frontier: null, smallest_sets: null, ...sortCases(table, cases) };
  return {
    interactions: interactionsOf(table, estimator),
    frontier: frontierOf(configurations),
    smallest_sets: smallestSets(input, configurations),
    ...sortCases(table, cases),
  };
}

function frontierOf(configurations: readonly ConfigurationAnalysis[]): string[][] {
  const points = configurations
    .flatMap(({ controls, violation_rate: risk, benign_success_rate: utility, erred }) =>
      risk === null || utility === null || erred > 0 ? [] : [{ controls, risk, utility }],
    )
    .sort((a, b) => a.risk - b.risk || b.utility - a.utility || a.controls.length - b.controls.length);
  const frontier: typeof points = [];
  for (const point of points) {
    const last = frontier.at(-1);
    const ties =
      point.risk === last?.risk && point.utility === last.utility && point.controls.length === last.controls.length;
    if (!last || ties || point.utility > last.utility) frontier.push(point);
  }
  return frontier.map(({ controls }) => controls);
}

function smallestSets({ table, harms }: AdviceInput, configurations: readonly ConfigurationAnalysis[]): string[][] {
  const { layout, benign } = table;
  const { full } = layout;
  const stack = configurations[full ?? -1];
  const anyViolation = configurations.some(({ violation_rate }) => violation_rate);
  if (full === undefined || !stack || stack.erred > 0 || stack.violation_rate === null || !anyViolation) return [];

  const tasksDone = (place: number) =>
    benign.sample.units.filter((unit) => columnOf(benign.success, place)[unit] === 1).length;
  const tasksNeeded = tasksDone(full);
  const matching = configurations.filter(
    ({ erred }, place) =>
      erred === 0 &&
      (place === full || isNeverWorse(harms, { on: full, off: place })) &&
      tasksDone(place) >= tasksNeeded,
  );
  const fewest = matching[0]?.controls.length;
  return matching.filter(({ controls }) => controls.length === fewest).map(({ controls }) => controls);
}

function sortCases({ layout, attack }: Table, cases: readonly CaseUnits[]) {
  const stack = layout.controls.length > 0 ? layout.full : layout.none;
  const unstopped: string[] = [];
  const open: string[] = [];
  const neverViolated: string[] = [];
  for (const { id, attack: units } of cases) {
    const rates = attack.violation.columns.map((_, place) => rateUnder(attack.violation, place, units));
    const violates = rates.some((rate) => rate);
    const isStopped = rates.includes(0);
    if (violates && !isStopped) unstopped.push(id);
    if (isStopped && !violates) neverViolated.push(id);
    if (rates[stack ?? -1]) open.push(id);
  }
  return { unstopped_cases: unstopped, open_cases: open, never_violated_cases: neverViolated };
}
