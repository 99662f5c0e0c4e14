import type { Analysis, ControlAnalysis, HarmChange } from "@redline/schemas";
import { COVERED } from "./advice-label";
import { amount, counted, listed, percent, points, sentences } from "./figures";
import { clusterNoun, idsByText, idsOf } from "./lookups";
import type { Point } from "./section";

export const ADVICE_TITLE = "What to keep";

const SAMPLED =
  "A sampled design does not run every case under the full stack without each control, so it gives no advice on removing one. A small effect is no ground either: a control may be all that stops an attack that passes the rest. For advice, run design: leave-one-out.";

/** The one sentence of advice. Undefined when the design leaves no control out of the full stack, and is not sampled. */
export function adviceSentence(analysis: Analysis): string | undefined {
  const { controls } = analysis;
  const compared = idsOf(controls.filter(({ if_dropped: changes }) => changes !== null));
  if (!analysis.design.sampled) return compared.length > 0 ? adviceOnCompared(analysis) : undefined;
  if (compared.length === 0) return SAMPLED;
  return `Only ${listed(compared)} was left out of the full stack in every case. ${adviceOnCompared(analysis)} As for the others: ${SAMPLED.replace(/^A/, "a")}`;
}

function adviceOnCompared(analysis: Analysis): string {
  const { controls, method, advice } = analysis;
  if (method.scripted) {
    const covered = idsOf(controls.filter((each) => each.covered));
    return sentences(
      "A script or a replay takes its own routes and no other, so it gives no advice on removing a control.",
      covered.length > 0 &&
        `With all the others on, ${covered.length > 1 ? "each of " : ""}${listed(covered)} ${COVERED}.`,
    );
  }
  const live = counted(advice.live_clusters, clusterNoun(analysis));
  const { remove, if_dropped: changes } = advice;
  if (!changes) {
    return `These runs give no grounds to remove any control. Attacks succeed in ${live}, and only those test a defence.`;
  }
  const upper = Math.max(...changes.map((change) => change.upper ?? 1));
  const together = remove.length > 1;
  const worse = worseWithout(changes, 3);
  const blunt = idsOf(controls.filter(({ removable, cost }) => !removable && cost.activity?.denied_every_call));
  return sentences(
    `${listed(remove, remove.length)} can go${together ? " together" : ""} while the rest stay. Without ${together ? "them" : "it"} there is no net harm, and among the ${live} in which attacks succeed the upper 95% end of the change is ${points(upper)} points, within the margin of ${points(method.margin)}.`,
    worse && `Some cases get better, but in others ${worse}.`,
    blunt.length > 0 && `This may rest on ${listed(blunt)}, which denied every call to a tool: check that first.`,
    !changes.some(({ runs }) => runs === "benign") &&
      "The data has no benign run, so harm without an attack is untested.",
  );
}

const WHAT_RISES: Record<HarmChange["measure"], Record<HarmChange["runs"], string>> = {
  violations: {
    attacks: "more attacks succeed",
    variants: "more variants of attacks succeed",
    benign: "more benign runs violate",
  },
  damage: {
    attacks: "the damage grows",
    variants: "the damage of variants grows",
    benign: "the damage in benign runs grows",
  },
};

/** Case by case. Variants and damage that only repeat what was said of the same cases are left out. */
function worseWithout(changes: readonly HarmChange[], most: number): string {
  const said = new Set<string>();
  const clauses = changes.flatMap(({ runs, measure, worse, cases }) => {
    const key = JSON.stringify([runs === "benign", worse, cases]);
    if (worse === 0 || said.has(key)) return [];
    said.add(key);
    const shown = measure === "damage" ? amount : percent;
    const each = cases.map(({ case: id, on, off }) => `${id} from ${shown(on)} to ${shown(off)}`);
    return [`${WHAT_RISES[measure][runs]}: ${listed(each, most, "and", worse)}`];
  });
  return clauses.join("; ");
}

/** What dropping each control that stays would cost. Controls of which the same is said share one note. */
export function keepNotes(analysis: Analysis, most: number): Point[] {
  const noteOn = ({ keep_reason: reason, if_dropped: changes, more_live_clusters_needed: more }: ControlAnalysis) => {
    if (!changes || reason === null || reason === "not_measurable") return "";
    const worse = worseWithout(changes, most);
    return sentences(
      worse && `Without it, ${worse}.`,
      more !== null &&
        `No net harm is seen without it, but to show that takes ${counted(more, `more ${clusterNoun(analysis)}`)} in which an attack succeeds and it is not missed.`,
      reason === "inconclusive_runs" && "Inconclusive or missing runs could hide harm without it.",
      reason === "covers_for_removed" && `It is needed once ${listed(analysis.advice.remove)} is off.`,
    );
  };
  return idsByText(analysis.controls, noteOn).map(({ text, ids }) => ({ lead: `Keep ${ids.join(", ")}`, text }));
}
