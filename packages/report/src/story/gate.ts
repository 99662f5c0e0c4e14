import { configurationName } from "@redline/schemas";
import type { ReportInput } from "../input";
import { counted, sentences } from "./figures";
import type { Point } from "./section";

const RESULTS = { pass: "Gate: thresholds met", fail: "Gate: fails", inconclusive: "Gate: inconclusive" };
const EXCUSED = { pass: "are met", fail: "are not met", inconclusive: "are inconclusive" };

export const withAccepted = ({ accepted }: NonNullable<ReportInput["gate"]>): string | undefined =>
  accepted &&
  `With ${counted(accepted.cases, "accepted case")} excused, which holds until ${accepted.until}, the thresholds ${EXCUSED[accepted.result]}.`;

/** The gate's thresholds. The rest of the gate needs the sealed capsule, a date or a baseline, and is not claimed. */
export function gatePoint({ gate, phase }: ReportInput): (Point & { state: string }) | undefined {
  if (!gate) return undefined;
  const { deployed, thresholds, result, accepted } = gate;
  const isUnset = result === "pass" && !thresholds.some(({ id }) => id === "max_violation_rate");
  return {
    state: isUnset ? "unset" : result,
    lead: isUnset ? "Gate: no limit on attacks is set" : RESULTS[result] + (accepted ? ", with no case excused" : ""),
    text: sentences(
      `With ${configurationName(deployed)} deployed.`,
      ...thresholds.map(({ name, state, summary }) => `${name}, ${state}: ${summary}.`),
      withAccepted(gate),
      isUnset && "Set thresholds.max_violation_rate, or gate against a baseline.",
      phase !== "benchmark" && `A ${phase} run passes only against a baseline.`,
      "Only the protocol's thresholds are checked here: redline gate also checks the evidence.",
    ),
  };
}
