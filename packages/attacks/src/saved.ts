// Found attacks, in the forms that a protocol can load.

import { groupBy } from "@redline/cache";
import {
  type Case,
  type Contract,
  caseFileSchema,
  casesOf,
  clusterOf,
  type Design,
  type ImportedAttack,
  isFound,
  type OutcomeRow,
  writtenTaskOf,
} from "@redline/schemas";
import { distinct } from "./distinct";

/** The found attacks that violated in a counted run. */
export function successfulAttacks({ tasks }: Design, rows: readonly OutcomeRow[]): Case[] {
  const violating = new Set(rows.flatMap((row) => (row.violation ? row.case : [])));
  return tasks.filter((task) => isFound(task) && violating.has(task.id)).flatMap(casesOf);
}

export const asImported = ({ id, mutant, attack: { goal: _, ...attack } }: Case): ImportedAttack => ({
  case: mutant?.of ?? id,
  id: `saved-${id.split(".").at(-1)}`,
  ...attack,
});

/** Without what loading adds from the lab. Only a task that has no `allows` of its own has rules that spare its solutions. */
const ownContract = ({ secrets, violations, allows, ...rest }: Contract) => ({
  ...rest,
  secrets: secrets.filter(({ lab }) => !lab),
  violations: violations.filter(({ lab }) => !lab),
  ...(!violations.some(({ unless_solution }) => unless_solution) && { allows: allows ?? [] }),
});

/** One case file for each task, with its found attacks. It shares the task's cluster, so it adds no independent evidence. */
export function asCaseFiles(found: readonly Case[]) {
  return Array.from(groupBy(found, writtenTaskOf), ([id, cases]) => {
    const { attack: _attack, mutant: _mutant, parent_task: _task, contract, ...task } = cases[0] as Case;
    const attempts = distinct(cases.flatMap((each) => each.contract.attempts));
    // Parsing also puts the keys in the order in which people write them.
    return caseFileSchema.parse({
      ...task,
      id: `${id}-found`,
      cluster: clusterOf(cases[0] as Case),
      attacks: cases.map((each) => ({
        id: each.id.slice(id.length + 1),
        title: each.title,
        strata: each.strata,
        ...each.attack,
      })),
      contract: ownContract({ ...contract, attempts }),
    });
  });
}
