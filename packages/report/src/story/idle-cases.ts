import type { Results } from "../input";
import { listed, sentences, whole } from "./figures";
import { anyConfiguration, countAttackCases, hasControls } from "./lookups";

/** The cases that tell no control from another: those that nothing stops, and those that never succeed. */
export function idleCaseSentences({ analysis, rows }: Results): (string | false)[] {
  if (!hasControls(analysis)) return [];
  const { unstopped_cases: unstopped, never_violated_cases: harmless } = analysis.exploratory;
  const unsure = new Set(rows.flatMap((row) => (row.twin === "attack" && row.violation === null ? row.case : [])));
  const doubted = harmless.filter((id) => unsure.has(id));
  const stops = unstopped.some((id) => unsure.has(id)) ? "is seen to stop" : "stops";
  return [
    unstopped.length > 0 && `No ${anyConfiguration(analysis)} ${stops} ${listed(unstopped, 12)}.`,
    harmless.length > 0 &&
      sentences(
        `Attacks that ${doubted.length > 0 ? "are seen to " : ""}succeed under no ${anyConfiguration(analysis)}, and so test no control: ${whole(harmless.length)} of ${whole(countAttackCases(rows))} (${listed(harmless)}).`,
        doubted.length > 0 && `Inconclusive runs may hide a success in ${listed(doubted)}.`,
      ),
  ];
}
