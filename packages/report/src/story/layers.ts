import type { Analysis } from "@redline/schemas";
import { ADVICE_TITLE, adviceSentence, keepNotes } from "./advice";
import { adviceOn } from "./advice-label";
import { fallOf, ifMeasurable, listed, NO_FIGURE, negated, points, sentences, withInterval } from "./figures";
import { figure, passagesOf, pointsOf, type Section, tableOf, words } from "./section";
import { isRange } from "./unknowns";

export function layersSection(analysis: Analysis): Section | undefined {
  const { controls } = analysis;
  const advice = adviceSentence(analysis);
  if (!advice) return undefined;
  if (controls.every(({ solo, if_dropped: changes }) => !solo && !changes))
    return { id: "layers", title: ADVICE_TITLE, passages: [advice] };
  const hasShapley = controls.some(({ shapley }) => shapley !== null);
  const shares = controls.some(({ risk }) => isRange(risk.bounds))
    ? "They use only cases whose runs are conclusive in every configuration, so their sum may differ from the figure for all together."
    : "They add up to it.";
  const alone = controls.flatMap(({ id, solo }) =>
    solo?.cases.length ? [{ lead: id, text: `Alone it changes ${listed(solo.cases, 4)}.` }] : [],
  );
  return {
    id: "layers",
    title: ADVICE_TITLE,
    passages: passagesOf(
      advice,
      tableOf(controls, [
        words("Control", ({ id }) => id),
        words("Advice", (control) => adviceOn(control).label),
        figure("Risk removed alone", (each) => ifMeasurable(each, withInterval(fallOf(each.solo)))),
        figure("Risk added if dropped", (each) => ifMeasurable(each, withInterval(fallOf(each.leave_one_out)))),
        figure("Shapley share", (each) =>
          each.measurable || each.shapley ? points(negated(each.shapley)) : NO_FIGURE,
        ),
      ]),
      sentences(
        !analysis.design.sampled &&
          "Two layers that cover for each other both look weak on average, so each is also measured alone, and by dropping it from the full stack.",
        hasShapley && `The Shapley shares divide the full stack's effect among the controls. ${shares}`,
      ),
      pointsOf([...keepNotes(analysis, 12), ...alone]),
    ),
  };
}
