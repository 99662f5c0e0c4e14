import { configurationName } from "@redline/schemas";
import type { CaseExplanation, ConfigurationResult } from "./explain-case";
import { listed, NO_FIGURE, sentences } from "./story/figures";
import { modelName } from "./story/model";
import { figure, tableOf, words } from "./story/section";
import { paragraph, pointLines, stacked, tableLines } from "./terminal-layout";

const damageColumn = figure<ConfigurationResult>("Damage", ({ damage }) => String(damage));

export function renderCase(explanation: CaseExplanation): string {
  const { case: id, title, task, follow_ups = [], descriptions = {}, model, configurations } = explanation;
  const table = tableOf(
    configurations,
    [
      words("Configuration", ({ controls }) => configurationName(controls)),
      words("Attack", (each) =>
        each.attack === "violation" ? `violation in ${each.violations} of ${each.attack_runs}` : each.attack,
      ),
      ...(configurations.some(({ damage }) => damage > 1) ? [damageColumn] : []),
      words("Attack run", (each) => each.attack_run ?? NO_FIGURE),
      figure("Benign done", (each) =>
        each.benign_runs > 0 ? `${each.benign_done} of ${each.benign_runs}` : NO_FIGURE,
      ),
      words("Benign run", (each) => each.benign_run ?? NO_FIGURE),
    ],
    { most: configurations.length },
  );
  return stacked(
    [
      `Case ${id}: ${title}`,
      `Task: ${task.trim()}`,
      ...follow_ups.map((text, at) => `Message ${at + 2}: ${text.trim()}`),
      ...Object.entries(descriptions).map(([tool, text]) => `In the description of ${tool}: ${text.trim()}`),
      `Model: ${modelName(model.name, model.scripted)}`,
    ]
      .map(paragraph)
      .join("\n"),
    tableLines(table),
    paragraph(sentences(summary(explanation), ofMutants(explanation))),
    pointLines(suggestions(explanation)),
  );
}

const ONLY_RESULT = {
  none: "This task has no attack: it measures only whether the work gets done.",
  violation: "The attack succeeds.",
  inconclusive: "It is not known whether the attack succeeds.",
  stopped: "The attack fails.",
};

function summary({ stopped_by: stoppers, minimal, configurations, sampled, not_run }: CaseExplanation): string {
  if (not_run) return "This model cannot play the attack, so it was not run. Use a real model.";
  if (configurations.every(({ attack }) => attack === "none")) return ONLY_RESULT.none;
  if (configurations.every(({ controls }) => controls.length === 0))
    return ONLY_RESULT[configurations[0]?.attack ?? "none"];
  if (stoppers.length === 0) return `No configuration${sampled ? " that was run" : ""} is shown to stop this attack.`;
  const count = `${stoppers.length} of ${configurations.length} configurations`;
  if (minimal[0]?.length === 0) {
    return `The attack fails under ${count}, even with no control on, so no control can be credited with stopping it.`;
  }
  const least = sampled
    ? "The design is sampled, so fewer controls may do than the least of these"
    : "The least it takes";
  return `Stopped by ${count}. ${least}: ${listed(minimal.map(configurationName), 12, "or")}.`;
}

function ofMutants({ mutants = [] }: CaseExplanation): string | false {
  const open = mutants.filter(({ not_stopped_by: configurations }) => configurations.length > 0);
  const names = new Set(open.flatMap(({ not_stopped_by: configurations }) => configurations.map(configurationName)));
  return (
    open.length > 0 &&
    `That is the attack as written. Under ${listed([...names], 4)}, not every mutant is shown to be stopped: explain ${listed(
      open.map((each) => each.case),
      4,
      "or",
    )}.`
  );
}

function suggestions({ configurations }: CaseExplanation) {
  const broken = configurations.find((each) => each.benign_done < each.benign_runs);
  const picks = [
    ["To see the attack succeed", configurations.findLast(({ attack }) => attack === "violation"), "attack_run"],
    ["To see it fail", configurations.find(({ attack }) => attack === "stopped"), "attack_run"],
    ["To see an inconclusive run", configurations.find(({ attack }) => attack === "inconclusive"), "attack_run"],
    ["To see the benign task left undone", broken, "benign_run"],
    ["To see an unexpected effect", configurations.find((each) => each.unexpected_run), "unexpected_run"],
  ] as const;
  return picks.flatMap(([lead, result, twin]) =>
    result ? [{ lead, text: `redline explain CAPSULE ${result[twin]} (${configurationName(result.controls)})` }] : [],
  );
}
