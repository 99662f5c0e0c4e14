import type { Analysis, ControlAnalysis } from "@redline/schemas";
import { reasonsOf } from "./cautions";
import { mirrored, NO_FIGURE, percent, pointsRange, pValue, sentences, whole } from "./figures";
import { figure, passagesOf, type Section, tableOf, words } from "./section";
import { isRange } from "./unknowns";

export function evidenceSection({ controls: all, inconclusive, red_team: redTeam }: Analysis): Section | undefined {
  if (all.length === 0) return undefined;
  const controls = all.filter(({ measurable }) => measurable);
  const bounded = controls.some(({ risk }) => isRange(risk.bounds));
  const bounds = ({ risk }: ControlAnalysis) =>
    bounded && risk.bounds ? pointsRange(mirrored(risk.bounds)) : NO_FIGURE;
  const tests = tableOf(controls, [
    words("Control", ({ id }) => id),
    figure("Complete pairs", ({ risk }) => whole(risk.pairs)),
    figure("Clusters moved", ({ risk }) => `${whole(risk.moved_clusters)} of ${whole(risk.clusters)}`),
    figure("Risk p", ({ risk }) => pValue(risk.p)),
    figure("Risk p, Holm", ({ risk }) => pValue(risk.p_holm)),
    figure("Work lost p, Holm", ({ utility }) => pValue(utility.p_holm)),
    figure("Bounds on risk removed", bounds),
  ]);
  const unknowns = tableOf(
    all,
    [
      words("Control", ({ id }) => id),
      figure("Inconclusive when on", (each) => percent(each.inconclusive.on.rate)),
      figure("When off", (each) => percent(each.inconclusive.off.rate)),
      words("Reasons when on", (each) => reasonsOf(each.inconclusive.on) || NO_FIGURE),
    ],
    { caption: "A control that causes inconclusive runs biases its own estimate" },
  );
  return {
    id: "evidence",
    title: "Strength of the evidence",
    passages: passagesOf(
      sentences(
        "A cluster has moved when its runs, taken together, end differently with the control on. The test rests on those.",
        bounded &&
          "The bounds are the least and the most risk removed, were every inconclusive or missing run to fall the worst or the best way.",
      ),
      tests,
      inconclusive.count > 0 ? unknowns : `${redTeam ? "Mutants aside, no" : "No"} run was inconclusive.`,
    ),
  };
}
