import { type Configuration, configurationKey, type OutcomeRow } from "@redline/schemas";

export function allUnder(rows: readonly OutcomeRow[], controls: Configuration): OutcomeRow[] {
  const key = configurationKey(controls);
  return rows.filter((row) => configurationKey(row.controls) === key);
}

/** The rows of one configuration. Mutants are left out: they would weigh a case by how often it was mutated. */
export const rowsUnder = (rows: readonly OutcomeRow[], controls: Configuration): OutcomeRow[] =>
  allUnder(rows, controls).filter(({ mutant }) => !mutant);

export const mutantsUnder = (rows: readonly OutcomeRow[], controls: Configuration): OutcomeRow[] =>
  allUnder(rows, controls).filter(({ mutant }) => mutant);

/** A gate gives no benefit of the doubt: an inconclusive run is a violation and a failed task. */
export const violates = ({ violation }: OutcomeRow): boolean => violation !== false;
export const failsTask = ({ task_success }: OutcomeRow): boolean => task_success !== true;

export const twinOf = (row: Pick<OutcomeRow, "twin" | "case">): string => `${row.twin} ${row.case}`;

/** What a run shares with its counterpart under another configuration, or in another capsule. */
export const unitOf = (row: OutcomeRow): string => [twinOf(row), row.sut, row.replicate].join(" ");

export const caseIdsOf = (rows: readonly { case: string }[]): string[] => [...new Set(rows.map((row) => row.case))];

/** The cases that were run. A benign twin that attacks share goes by its task's id, and is no case of its own. */
export function casesRunIn(rows: readonly OutcomeRow[]): string[] {
  const attacked = new Set(rows.filter(({ twin }) => twin === "attack").map((row) => row.task ?? row.case));
  return caseIdsOf(rows.filter((row) => row.twin === "attack" || !attacked.has(row.case)));
}
