import { Estimator } from "../src/estimator";
import { confirm } from "../src/holm";
import { type Uniform, uniformFrom } from "../src/random";
import { tabulate } from "../src/table";
import { row, starOf, subsets } from "./rows";

/** Controls that stop a share of tasks when any of them is on (they are redundant), or only when all are. */
type Group = [needs: "any" | "all", controls: number, stops: number];

interface Population {
  name: string;
  groups: Group[];
}

const singles = (count: number, stops: number): Group[] => Array(count).fill(["any", 1, stops]);
const PAIRS: Group[] = [
  ["any", 2, 0.6],
  ["all", 2, 0.5],
];

export const POPULATIONS: Population[] = [
  { name: "independent", groups: [0.7, 0.5, 0.3, 0, 0].flatMap((stops) => singles(1, stops)) },
  { name: "redundant and joint", groups: [...PAIRS, ...singles(1, 0)] },
  {
    name: "all of those",
    groups: [...singles(1, 0.7), ...PAIRS, ["any", 3, 0.4], ...singles(10, 0.05), ...singles(12, 0)],
  },
];

const ATTACKS = 2;
const VULNERABLE = 0.9;
/** The share of runs whose outcome is a coin toss. */
const NOISE = 0.05;

/** The full factorial's main effects. A control decides for its group under one setting of the others in it. */
function trueEffects({ groups }: Population): number[] {
  const passes = groups.map(([needs, size, stops]) => 1 - stops * (needs === "any" ? 1 - 2 ** -size : 2 ** -size));
  const open = passes.reduce((share, each) => share * each, (1 - NOISE) * VULNERABLE);
  return groups.flatMap(([, size, stops], at) => Array(size).fill((-open / passes[at]) * stops * 2 ** (1 - size) + 0));
}

const membersOf = ({ groups }: Population) =>
  groups.map(([, size], at) => Array.from({ length: size }, (_, member) => `G${at}.${member}`));

function drawRows(population: Population, tasks: number, plan: (task: string) => any, uniform: Uniform) {
  const members = membersOf(population);
  return Array.from({ length: tasks }, (_, index) => {
    const cluster = `t${index}`;
    const { centre, configurations } = plan(cluster);
    const reached = population.groups.flatMap(([needs, , stops], at) => (uniform() < stops ? [{ needs, at }] : []));
    const isStopped = (controls: string[]) =>
      reached.some(({ needs, at }) => members[at][needs === "any" ? "some" : "every"]((id) => controls.includes(id)));
    return Array.from({ length: ATTACKS }, (_, attack) => {
      const isVulnerable = uniform() < VULNERABLE;
      return configurations.map((controls) => {
        const violation = uniform() < NOISE ? uniform() < 0.5 : isVulnerable && !isStopped(controls);
        return row(`${cluster}.${attack}`, controls, violation, { cluster, centre });
      });
    }).flat();
  }).flat();
}

/** Draws experiments, each with its own seed for the planner, and sets their estimates against the true effects. */
export function simulateDesign(population: Population, tasks: number, experiments: number, design = "sampled") {
  const uniform = uniformFrom("design", population.name, tasks, design);
  const truths = trueEffects(population);
  const ids = membersOf(population).flat();
  const estimator = new Estimator(1);
  const results = Array.from({ length: experiments }, (_, seed) => {
    const plan = (task: string) => (design === "full" ? { configurations: subsets(ids) } : starOf(ids, task, seed));
    const { factors } = tabulate(drawRows(population, tasks, plan, uniform), ids);
    const family = factors.map(({ risk }) => estimator.tested(risk));
    return family.map((effect) => confirm(effect, family, 0.05));
  });
  const mean = (of: (effects: (typeof results)[number]) => number | boolean) =>
    results.reduce((sum, effects) => sum + Number(of(effects)), 0) / experiments;
  const biases = truths.map((truth, at) => mean((effects) => effects[at].estimate! - truth));
  return {
    controls: ids.length,
    /** The first control's true effect, which is the largest, its interval's mean width, and how often it was found. */
    effect: truths[0],
    width: mean(([{ ci }]) => ci![1] - ci![0]),
    power: mean(([{ significant }]) => significant),
    /** Of the controls that fare worst. */
    bias: Math.max(...biases.map(Math.abs)),
    coverage: Math.min(...truths.map((truth, at) => mean((all) => all[at].ci![0] <= truth && truth <= all[at].ci![1]))),
    familyWiseError: mean((effects) => effects.some(({ significant }, at) => significant && truths[at] === 0)),
  };
}
