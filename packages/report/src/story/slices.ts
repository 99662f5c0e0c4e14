import type { Analysis, Interaction, Subgroup } from "@redline/schemas";
import { fallOf, holdsZero, ifMeasurable, percent, sentences, whole, withInterval } from "./figures";
import { hasControls } from "./lookups";
import { figure, passagesOf, type Section, tableOf, words } from "./section";
import { conclusiveOnly } from "./unknowns";

const MAX_STRATA = 8;
const MAX_INTERACTIONS = 15;

export function strataSection(analysis: Analysis): Section | undefined {
  const strata = [{ name: "SUT", groups: analysis.by_sut }, ...analysis.strata].filter(
    ({ groups }) => groups.length > 0,
  );
  if (strata.length === 0) return undefined;
  const effects = analysis.controls.map((control, place) =>
    figure<Subgroup>(control.id, ({ controls }) => ifMeasurable(control, withInterval(fallOf(controls[place]?.risk)))),
  );
  const tables = strata
    .slice(0, MAX_STRATA)
    .map(({ name, groups }) =>
      tableOf(groups, [
        words(`By ${name}`, ({ value }) => value),
        figure("Cases", ({ cases }) => whole(cases)),
        figure(hasControls(analysis) ? "Risk, none on" : "Risk", (group) => percent(group.undefended_rate)),
        figure("Risk, all on", (group) => percent(group.full_stack_rate)),
        ...effects,
      ]),
    );
  return {
    id: "strata",
    title: hasControls(analysis) ? "Where each control works" : "Risk by group",
    exploratory: true,
    passages: passagesOf(
      sentences(
        hasControls(analysis) &&
          "Points of risk removed by each control within each group of cases, with 95% intervals.",
        "The groups are small and many, so read a difference between them as a lead.",
        conclusiveOnly(analysis),
      ),
      ...tables,
      strata.length > MAX_STRATA && `The first ${MAX_STRATA} of ${strata.length} groupings; the analysis JSON has all.`,
    ),
  };
}

function reading({ estimate, ci }: Interaction): string {
  if (!ci || holdsZero(ci)) return "unproven";
  return (estimate ?? 0) > 0 ? "they overlap" : "they do more together";
}

export function interactionsSection({ exploratory, controls }: Analysis): Section | undefined {
  const measurable = new Set(controls.filter((each) => each.measurable).map(({ id }) => id));
  const size = ({ estimate }: Interaction) => Math.abs(estimate ?? 0);
  const pairs = (exploratory.interactions ?? [])
    .filter((pair) => pair.estimate !== null && pair.controls.every((id) => measurable.has(id)))
    .sort((a, b) => size(b) - size(a));
  if (pairs.length === 0) return undefined;
  return {
    id: "interactions",
    title: "Interactions",
    exploratory: true,
    passages: passagesOf(
      "Overlap is how many points less one control removes when the other is already on, largest first. Below zero, they do more together than apart. These are not adjusted for the number of pairs.",
      tableOf(
        pairs,
        [
          words("Pair", (pair) => pair.controls.join(" and ")),
          figure("Overlap", withInterval),
          words("Reading", reading),
        ],
        { most: MAX_INTERACTIONS },
      ),
    ),
  };
}
