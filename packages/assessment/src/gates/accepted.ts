import {
  type Acceptance,
  type Configuration,
  caseOf,
  type GateCheck,
  type OutcomeRow,
  type Study,
  twinsNotRun,
} from "@redline/schemas";
import { checkResult } from "./check-result";
import { allUnder, violates } from "./rows";

/** The cases that are accepted as open on a day, given as YYYY-MM-DD. */
export const acceptedOn = (day: string, acceptances: readonly Acceptance[]): Set<string> =>
  new Set(acceptances.flatMap((each) => (day <= each.until ? each.case : [])));

/** Fails once an acceptance has ended with its case still open, which a baseline alone would excuse for ever. */
export function checkAccepted(
  study: Study,
  rows: readonly OutcomeRow[],
  deployed: Configuration,
  acceptances: readonly Acceptance[],
  day: string,
): GateCheck | null {
  if (acceptances.length === 0) return null;
  const attacks = allUnder(rows, deployed).filter(({ twin }) => twin === "attack");
  const [run, open] = [new Set(attacks.map(caseOf)), new Set(attacks.filter(violates).map(caseOf))];
  const partlyRun = new Set(twinsNotRun(study, "attack").map(({ of }) => of));
  const inForce = acceptedOn(day, acceptances);
  const stillOpen = acceptances.filter((each) => open.has(each.case));
  const overdue = stillOpen.filter((each) => !inForce.has(each.case));
  const unseen = acceptances.filter(({ case: id }) => !inForce.has(id) && !open.has(id) && partlyRun.has(id));
  const details = acceptances.map(({ case: id, until, reason }) => {
    if (!run.has(id)) return `${id} was not run`;
    if (!open.has(id) && partlyRun.has(id)) return `${id} is not seen to violate, but a mutant of it was not run`;
    if (!open.has(id)) return `${id} no longer violates, so its acceptance can go`;
    return `${id} is open, and ${inForce.has(id) ? "is" : "was"} accepted until ${until}: ${reason}`;
  });
  const inTime = stillOpen.length > 0 ? "waived" : "pass";
  const state = overdue.length > 0 ? "fail" : unseen.length > 0 ? "inconclusive" : inTime;
  const summary = [
    `${stillOpen.length} open`,
    overdue.length > 0 ? `, ${overdue.length} past the accepted date` : "",
    unseen.length > 0 ? `; this model cannot play ${unseen.length} whose acceptance has ended` : "",
  ].join("");
  return { id: "accepted", name: "Accepted cases", ...checkResult(state, summary, details) };
}
