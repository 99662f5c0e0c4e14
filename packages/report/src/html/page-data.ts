import { cached } from "@redline/cache";
import { configurationName } from "@redline/schemas";
import { visibleText } from "../escape";
import type { ReportInput } from "../input";
import { deployedOf } from "../story/lookups";
import type { Cell, Grid } from "./grid";

/** The attack runs of a cell. */
export const STATES = {
  violation: { mark: "✕", words: "violation" },
  mixed: { mark: "/", words: "violation in some runs" },
  inconclusive: { mark: "?", words: "inconclusive" },
  safe: { mark: "·", words: "no violation" },
  absent: { mark: "", words: "no attack run" },
};

/** Its benign runs, where any went wrong. */
export const FAULTS = {
  harmed: "benign twin violated",
  unknown: "benign twin inconclusive",
  broken: "benign task failed, but is done undefended",
  failed: "benign task failed, and is not seen done undefended",
};

export interface Look {
  state: keyof typeof STATES;
  fault: keyof typeof FAULTS | undefined;
}

/** What the page's script reads. */
export interface PageData {
  columns: string[];
  /** The column of the deployed configuration, or else the last that every case ran. */
  stack: number;
  looks: (Look & { mark: string; words: string })[];
  /** `cells` are places in `looks`. */
  rows: { case: string; task: string; title: string; mutant: boolean; cells: number[] }[];
  /** In a sampled design each has the configurations that the columns stand for in it. */
  blocks: { task: string; replicate: number; runs: string; columns?: string[] }[];
}

function stateOf({ attacks, violations, inconclusive }: Cell): Look["state"] {
  if (attacks === 0) return "absent";
  if (violations > 0) return violations === attacks ? "violation" : "mixed";
  return inconclusive > 0 ? "inconclusive" : "safe";
}

export function pageData(input: ReportInput, grid: Grid): PageData {
  const { timelines = [], design, rows: outcomes } = input;
  const titles = new Map(
    design?.tasks.flatMap((task) => [task, ...task.attacks].map(({ id, title }) => [id, title ?? task.title])),
  );
  const centres = new Map(
    outcomes.flatMap((row) => (row.centre ? [[`${row.replicate} ${row.task ?? row.case}`, row.centre]] : [])),
  );
  const looks: PageData["looks"] = [];
  const places = new Map<string, number>();
  const lookOf = (cell: Cell) => {
    const [state, { fault }] = [stateOf(cell), cell];
    const { mark, words } = STATES[state];
    const look = () => ({ state, fault, mark, words: fault ? `${words}; ${FAULTS[fault]}` : words });
    return cached(places, `${state} ${fault}`, () => looks.push(look()) - 1);
  };
  const rows = grid.rows.map(({ case: id, task, mutant, cells }) => ({
    case: visibleText(id),
    task,
    title: visibleText(titles.get(id) ?? ""),
    mutant,
    cells: cells.map(lookOf),
  }));
  const blocks = timelines.map(({ task, replicate, runs }) => {
    const centre = centres.get(`${replicate} ${task}`);
    const columns = centre && grid.columns.map((column) => configurationName(column.controlsFor(centre)));
    return { task, replicate, runs, columns };
  });
  const columns = grid.columns.map(({ name }) => name);
  const deployed = deployedOf(input);
  const stack = deployed ? columns.indexOf(configurationName(deployed.controls)) : -1;
  return { columns, stack: stack >= 0 ? stack : grid.columns.findLastIndex(({ rates }) => rates), looks, rows, blocks };
}
