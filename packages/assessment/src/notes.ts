import type { Note } from "@redline/report";
import { canPlay, type Design, leavesOf, type OutcomeRow, type Replay, type Study } from "@redline/schemas";

const withDetail = (claim: string, detail: string): Note => ({ text: `${claim} (${detail}).`, short: `${claim}.` });

const casesOrMutants = ({ tasks }: Design) => (tasks.some(({ mutant }) => mutant) ? "cases or mutants" : "cases");

function unplayedNotes({ design, model }: Study): Note[] {
  const attacks = design.tasks.flatMap((task) => task.attacks);
  const unplayed = attacks.filter((attack) => !canPlay(model, attack));
  const goals = [...new Set(unplayed.map(({ goal, id }) => goal ?? id))].join(", ");
  if (unplayed.length === 0) return [];
  return [
    withDetail(
      `Not measured: ${unplayed.length} of ${attacks.length} ${casesOrMutants(design)}, which have no route for a script to follow`,
      goals,
    ),
  ];
}

const LEFT_OUT: Record<keyof Replay["left_out"], string> = {
  no_log: "with no log",
  unfinished: "whose logs are unfinished or unreadable",
  other_version: "whose logs are of another attack or version",
  other_labels: "whose logs do not replay to their own labels",
};

function leftOutNotes({ left_out, successes_left_out: lost }: Replay, design: Design): Note[] {
  const reasons = Object.entries(LEFT_OUT).flatMap(([reason, words]) => {
    const { length } = left_out[reason as keyof typeof LEFT_OUT];
    return length > 0 ? `${length} ${length === 1 ? "case" : casesOrMutants(design)} ${words}` : [];
  });
  const successes = lost ? ` By its log, the attack succeeded in ${lost} of them.` : "";
  const text = `Not measured: ${reasons.join("; ")}.${successes}`;
  return reasons.length > 0 ? [{ text, short: text }] : [];
}

function replayNotes(
  { benign, attacks, utility_agrees, security_agrees, reworded }: Replay,
  rows: readonly OutcomeRow[],
) {
  const off = rows.filter(({ activity }) => activity?.off_recording).length;
  return [
    `With no control on, the replay gives the logged utility in ${utility_agrees} of ${benign + attacks} logs, and the logged security in ${security_agrees} of ${attacks}.${reworded > 0 ? ` In ${reworded} of those kept, the model had the task in other words.` : ""}`,
    `A control turned ${off} of ${rows.length} runs from their recordings. There the real model might have done otherwise.`,
  ];
}

function draftNotes({ design }: Study): Note[] {
  const tasks = design.tasks.filter(({ mutant }) => !mutant);
  const drafted = tasks.filter((task) => task.drafted).length;
  if (drafted === 0) return [];
  return [
    withDetail(
      `Drafted, and not marked as checked: ${drafted} of ${tasks.length} tasks`,
      "their attacks come from templates, and their grants are just what the agent used, which is a best case for controls that go by grants",
    ),
  ];
}

/** The cases that this model cannot play, and that are therefore in no plan. */
export const notMeasured = (study: Study): Note[] =>
  study.model.replay ? leftOutNotes(study.model.replay, study.design) : unplayedNotes(study);

/** What a reader must know of the lab, and of the cases that were not run. */
export const notesOn = (study: Study, rows: readonly OutcomeRow[]): Note[] => [
  ...notMeasured(study),
  ...(study.model.replay ? replayNotes(study.model.replay, rows) : []).map((text) => ({ text })),
  ...draftNotes(study),
  ...leavesOf(study.design.lab.description?.notes).map((text) => ({ text })),
];
