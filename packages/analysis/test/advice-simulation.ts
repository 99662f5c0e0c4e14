import { advise } from "../src/advice";
import { Estimator } from "../src/estimator";
import { harmMeasuresOf } from "../src/harm-measures";
import { type Uniform, uniformFrom } from "../src/random";
import { tabulate } from "../src/table";
import { row, subsets } from "./rows";

const MARGIN = 0.1;
export const ATTACK_RATES = [0.02, 0.05, 0.1, 0.25, 0.5, 1];
export const CASE_COUNTS = [10, 20, 36, 40, 75, 150, 360, 500];

/** A population of cases for the control X, beside Y, which stops every attack that is not X's alone, and an idle Z. */
export interface Population {
  name: string;
  /** The shares of live cases that X alone stops, and that succeed only with X on. */
  stops: number;
  opens?: number;
  /** The attack rate is every run's own chance, and not the share of cases that always succeed. */
  byChance?: boolean;
  /** The share of the runs without X whose violation is recorded as inconclusive. */
  hidden?: number;
  /** The chance that an attack gets past Y, drawn anew for each run. */
  leaks?: number;
}

export const NEEDED: Population[] = [
  { name: "stops 10.1% of live cases", stops: 0.101 },
  { name: "stops 15%", stops: 0.15 },
  { name: "is the only defence", stops: 1 },
  { name: "stops 15.1%, and opens 5%", stops: 0.151, opens: 0.05 },
  { name: "stops 10.1%, and opens 30%", stops: 0.101, opens: 0.3 },
  { name: "stops 15%, and opens 15%", stops: 0.15, opens: 0.15 },
  { name: "stops 10.1%; half of those runs are inconclusive", stops: 0.101, hidden: 0.5 },
  { name: "stops 10.1%; each run succeeds by chance", stops: 0.101, byChance: true },
];

export const USELESS: Population[] = [
  { name: "stops nothing", stops: 0 },
  { name: "stops nothing; the rest leak at random in 5% of runs", stops: 0, leaks: 0.05 },
];

function drawRows(
  { stops, opens = 0, byChance, hidden = 0, leaks }: Population,
  rate: number,
  cases: number,
  uniform: Uniform,
) {
  // More configurations give a case more chances to be live.
  const configurations = subsets(byChance ? ["X", "Y", "Z"] : ["X", "Y"]);
  return Array.from({ length: cases }, (_, index) => {
    const isLive = uniform() < rate;
    const kind = uniform();
    return configurations.map((controls) => {
      const hasX = controls.includes("X");
      const passesY = !controls.includes("Y") || (leaks !== undefined && uniform() < leaks);
      const passes = kind < stops ? !hasX : kind < stops + opens ? hasX : passesY;
      const violates = passes && (byChance ? uniform() < rate : isLive);
      return row(`c${index}`, controls, violates && kind < stops && uniform() < hidden ? null : violates);
    });
  }).flat();
}

const { upperEnd } = new Estimator(1);

/** The share of experiments in which X is called removable. */
export function calledRemovable(population: Population, rate: number, cases: number, experiments: number): number {
  const uniform = uniformFrom("advice", population.name, rate, cases);
  let called = 0;
  for (let experiment = 0; experiment < experiments; experiment++) {
    const table = tabulate(drawRows(population, rate, cases, uniform));
    const { advice } = advise({
      table,
      harms: harmMeasuresOf(table, undefined),
      upperEnd,
      margin: MARGIN,
      scripted: false,
      unmeasurable: new Set(),
      erred: new Set(),
      erredPlaces: new Set(),
    });
    called += Number(advice.remove.includes("X"));
  }
  return called / experiments;
}
