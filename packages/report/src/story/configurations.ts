import { type Analysis, configurationName } from "@redline/schemas";
import { amount, percent, whole } from "./figures";
import { figure, passagesOf, type Section, tableOf, words } from "./section";
import { attacksSucceeding, tasksDone } from "./unknowns";

export const configurationsSection = ({ configurations, controls, design }: Analysis): Section => ({
  id: "configurations",
  title:
    controls.length === 0 ? "Rates" : design.sampled ? "The configurations that every case ran" : "Every configuration",
  passages: passagesOf(
    tableOf(configurations, [
      controls.length > 0
        ? words("Configuration", (each) => configurationName(each.controls))
        : figure("Runs", ({ runs }) => whole(runs)),
      figure("Attacks that succeed", attacksSucceeding),
      figure("Damage, a run", (each) => amount(each.damage)),
      figure("Legitimate tasks done", tasksDone),
      figure("Tasks done under attack", (each) => percent(each.success_under_attack_rate)),
      figure("Violations without attack", (each) => percent(each.benign_violation_rate)),
      figure("Inconclusive runs", (each) => `${each.inconclusive} of ${each.runs}`),
    ]),
    configurations.some(({ inconclusive }) => inconclusive > 0) &&
      "A range takes in the inconclusive runs, whichever way they fell. The other columns leave them out.",
  ),
});
