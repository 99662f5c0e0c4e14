import { badInput } from "@redline/schemas";
import { beyondChance, replicatesToSettle } from "./chance";
import { isUnknown, riseOf, type Shift } from "./shifts";

export interface ToleranceOptions {
  /** How far one case's rate of violations or failed tasks may rise. */
  tolerance?: number;
  /** How many cases may rise further. */
  tolerateCases?: number;
}

/** What is made of the shifts that got worse. */
export interface ToleranceResult {
  state: "pass" | "fail" | "inconclusive";
  tolerance: string;
  /** Beyond the tolerance, and within it. */
  beyond: Shift[];
  within: Shift[];
  /** Set where chance could explain the change. Null where no number within reach would settle it. */
  replicates?: number | null;
}

/** Only a tolerance that the user stated excuses a case. Chance can at most leave the question open. */
export function applyTolerance(
  shifts: readonly Shift[],
  scripted: boolean,
  options: ToleranceOptions,
): ToleranceResult {
  const { tolerance = 0, tolerateCases = 0 } = options;
  const isStated = tolerance > 0 || tolerateCases > 0;
  if (scripted && isStated) {
    throw badInput("A scripted model does not vary, so it gets no tolerance. To accept a change, make a new baseline.");
  }
  const risen = shifts.filter((shift) => riseOf(shift) > tolerance);
  const beyond = new Set(risen.map((shift) => shift.parent ?? shift.case)).size > tolerateCases ? risen : [];
  const found = {
    tolerance: isStated ? `a rise of ${tolerance} in a case's rate, and more in ${tolerateCases} of the cases` : "none",
    beyond,
    within: shifts.filter((shift) => riseOf(shift) > 0 && (beyond.length === 0 || riseOf(shift) <= tolerance)),
  };
  if (beyond.length === 0) return { ...found, state: "pass" };
  const seen = beyond.filter((shift) => !isUnknown(shift));
  if (seen.length === 0) return { ...found, state: "inconclusive" };
  // A tolerance, even of 0, is the user's own allowance for chance.
  if (scripted || options.tolerance !== undefined || options.tolerateCases !== undefined)
    return { ...found, state: "fail" };
  if (beyondChance(shifts).some((shift) => !isUnknown(shift))) return { ...found, state: "fail" };
  return { ...found, state: "inconclusive", replicates: replicatesToSettle(seen, shifts) };
}
