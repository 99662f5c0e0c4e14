import { cached } from "@redline/cache";
import { type Analysis, compareText, isBroken, type OutcomeRow } from "@redline/schemas";
import { type Column, columnsOf } from "./columns";

/** What went wrong in a benign run, the gravest first. A task is `broken` if it is done with no control on. */
const FAULTS = ["harmed", "unknown", "broken", "failed"] as const;

/** The runs of one case under one configuration, over all SUTs and replicates. */
export interface Cell {
  attacks: number;
  violations: number;
  inconclusive: number;
  fault?: (typeof FAULTS)[number];
}

interface Row {
  case: string;
  task: string;
  mutant: boolean;
  cells: Cell[];
}

export interface Grid {
  columns: Column[];
  allColumns: number;
  /** The cases whose attacks succeed most often come first. */
  rows: Row[];
}

export function gridOf(analysis: Analysis, outcomes: readonly OutcomeRow[]): Grid {
  const { columns, all, placesOf } = columnsOf(analysis);
  const attacks = outcomes.filter(({ twin }) => twin === "attack");
  const benign = outcomes.filter(({ twin }) => twin === "benign");
  const attacked = new Set(attacks.map((row) => row.task ?? row.case));
  const faults = faultsOf(benign, placesOf);
  const rows = new Map<string, Row & { runs: number; violations: number }>();
  const rowOf = ({ case: id, task = id, mutant }: OutcomeRow) =>
    cached(rows, id, () => {
      const cells = columns.map((_, place): Cell => {
        const fault = FAULTS.find((each) => faults.get(task)?.has(`${place} ${each}`));
        return { attacks: 0, violations: 0, inconclusive: 0, fault };
      });
      return { case: id, task, mutant: mutant !== undefined, cells, runs: 0, violations: 0 };
    });
  for (const run of benign) if (!attacked.has(run.case)) rowOf(run);
  for (const run of attacks) {
    const row = rowOf(run);
    row.runs++;
    row.violations += Number(run.violation === true);
    for (const cell of placesOf(run).flatMap((place) => row.cells[place] ?? [])) {
      cell.attacks++;
      cell.violations += Number(run.violation === true);
      cell.inconclusive += Number(run.violation === null);
    }
  }
  const riskOf = ({ runs, violations }: { runs: number; violations: number }) => (runs > 0 ? violations / runs : -1);
  const sorted = [...rows.values()].sort((a, b) => riskOf(b) - riskOf(a) || compareText(a.case, b.case));
  return { columns, allColumns: all, rows: sorted };
}

/** By task, since its attacks share its benign twin: each column and fault that was seen. */
function faultsOf(benign: readonly OutcomeRow[], placesOf: (row: OutcomeRow) => number[]) {
  const unitOf = (row: OutcomeRow) => `${row.sut} ${row.replicate} ${row.case}`;
  const doable = new Set(benign.filter((row) => row.controls.length === 0 && row.task_success).map(unitOf));
  const faultOf = (row: OutcomeRow): Cell["fault"] => {
    if (row.violation) return "harmed";
    if (row.task_success === false) return doable.has(unitOf(row)) ? "broken" : "failed";
    return isBroken(row) ? "unknown" : undefined;
  };
  const faults = new Map<string, Set<string>>();
  for (const row of benign) {
    const fault = faultOf(row);
    if (!fault) continue;
    for (const place of placesOf(row)) cached(faults, row.case, () => new Set<string>()).add(`${place} ${fault}`);
  }
  return faults;
}
