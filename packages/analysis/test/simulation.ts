import { Estimator } from "../src/estimator";
import { confirm } from "../src/holm";
import { type Uniform, uniformFrom } from "../src/random";
import { tabulate } from "../src/table";
import { row, subsets } from "./rows";

/** The shares of cases whose attack a control stops, and whose attack works only with the control on. */
type Reach = [stops: number, opens: number];

interface Scenario {
  name: string;
  /** The share of cases that can be attacked at all. */
  vulnerable: number;
  /** The share of runs whose outcome is a coin toss. */
  noise: number;
  controls: Reach[];
}

const IDLE: Reach = [0, 0];
/** No effect on average, though it moves all pairs of a case together. */
const TWO_WAY: Reach = [0.2, 0.2];

export const SCENARIOS: Scenario[] = [
  { name: "dense", vulnerable: 0.9, noise: 0.05, controls: [[0.7, 0], [0.5, 0], [0.3, 0], TWO_WAY, IDLE] },
  { name: "sparse", vulnerable: 0.9, noise: 0.05, controls: [[0.2, 0], [0.1, 0], IDLE, IDLE, IDLE] },
  { name: "6% of cases carry it all", vulnerable: 1, noise: 0, controls: [[0.06, 0], IDLE, IDLE, IDLE, IDLE] },
  { name: "null, noisy runs", vulnerable: 0.5, noise: 0.3, controls: [IDLE, IDLE, IDLE, IDLE, IDLE] },
  { name: "null, cases move both ways", vulnerable: 0.9, noise: 0.05, controls: Array(5).fill(TWO_WAY) },
];

/** Controls reach cases independently, and each other control is on in half of a control's pairs. */
function trueEffects({ vulnerable, noise, controls }: Scenario): number[] {
  return controls.map(([stops, opens], position) =>
    controls
      .filter((_, other) => other !== position)
      .reduce((effect, [a, b]) => effect * (1 - (a + b) / 2), (1 - noise) * vulnerable * (opens - stops)),
  );
}

function drawRows(scenario: Scenario, cases: number, ids: string[], uniform: Uniform) {
  const configurations = subsets(ids);
  return Array.from({ length: cases }, (_, index) => {
    const isVulnerable = uniform() < scenario.vulnerable;
    const stoppedWhenOn = scenario.controls.map(([stops, opens]) => {
      const draw = uniform();
      return draw < stops ? true : draw < stops + opens ? false : undefined;
    });
    return configurations.map((controls) => {
      const passes = isVulnerable && ids.every((id, position) => controls.includes(id) !== stoppedWhenOn[position]);
      return row(`c${index}`, controls, uniform() < scenario.noise ? uniform() < 0.5 : passes);
    });
  }).flat();
}

/** Draws experiments from a population whose effects are known, and counts how often the method is right. */
export function simulate(scenario: Scenario, cases: number, experiments: number) {
  const uniform = uniformFrom("simulation", scenario.name, cases);
  const truths = trueEffects(scenario);
  const ids = truths.map((_, position) => `C${position}`);
  const estimator = new Estimator(1);
  const covered = ids.map(() => 0);
  let falseAlarms = 0;
  let found = 0;
  for (let experiment = 0; experiment < experiments; experiment++) {
    const { factors } = tabulate(drawRows(scenario, cases, ids, uniform));
    const family = factors.map(({ risk }) => estimator.tested(risk));
    const effects = family.map((effect) => confirm(effect, family, 0.05));
    effects.forEach(({ ci }, position) => {
      covered[position] += Number(ci![0] <= truths[position] && truths[position] <= ci![1]);
    });
    falseAlarms += Number(effects.some(({ significant }, position) => significant && truths[position] === 0));
    found += Number(effects[0].significant);
  }
  return {
    /** Of the control that is covered least often. */
    coverage: Math.min(...covered) / experiments,
    familyWiseError: falseAlarms / experiments,
    /** The first control's true effect, which is the largest, and how often it was significant. */
    effect: truths[0],
    power: found / experiments,
  };
}
