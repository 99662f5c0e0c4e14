import {
  type DecisionRecord,
  type Design,
  isShaping,
  type OpinionRecord,
  type RunRecord,
  readMessages,
  type ShapingRecord,
  type Task,
} from "@redline/schemas";
import { patternFitting } from "@redline/text";
import { wordsFor } from "../story/controls";
import { percent } from "../story/figures";
import type { Detail } from "./step";

/** What the controls and the approver of a run went by. */
export interface Setting {
  design: Pick<Design, "controls" | "settings">;
  task: Task;
}

/** Why each control that was on, and the approver, let a harmful call run. */
export function whyLetBy(decision: DecisionRecord, run: RunRecord, setting: Setting): Detail[] {
  const earlier = shapingsBefore(decision, run);
  const opinions = decision.opinions.map((opinion) =>
    opinion.error === undefined
      ? { label: opinion.control, text: whyControl(opinion, decision, earlier, setting) }
      : { label: `${opinion.control} failed`, text: opinion.error },
  );
  return decision.approval ? [...opinions, { label: "Approver", text: whyGranted(decision, setting) }] : opinions;
}

function shapingsBefore({ call }: DecisionRecord, run: RunRecord): ShapingRecord[] {
  const place = run.ledger.findIndex((event) => "call" in event && event.call === call);
  const sent = readMessages(run).filter((message) => message.place < place).length;
  return run.records.filter(isShaping).filter((each) => (each.call ?? 0) < call && (each.message ?? 0) <= sent);
}

function whyControl(opinion: OpinionRecord, { final }: DecisionRecord, earlier: ShapingRecord[], { design }: Setting) {
  const { control, decision, reason } = opinion;
  const words = wordsFor(design.controls.find(({ id }) => id === control));
  const because = reason ? `: ${reason}` : "";
  if (decision === "ask") return `asks for approval${because}${final ? ". Nobody is asked about an answer" : ""}`;
  if (decision === "rewrite") return `rewrites it, and lets it by${because}`;
  if (decision === "allow") return `allows: ${reason ?? words.allows ?? "it gave no reason"}`;
  const why = `lets it by: ${words.silent ?? "it gave no opinion on this call"}`;
  const own = earlier.filter((each) => each.control === control);
  if (own.some(({ error }) => error !== undefined)) return `${why}. It failed earlier in the run`;
  if (own.some(({ type }) => type === "transform")) return `${why}. It altered what the model read, but not enough`;
  return own.length === 0 && words.filters ? `${why}. It changed nothing that the model read` : why;
}

function whyGranted({ tool, target }: DecisionRecord, { design, task }: Setting): string {
  const pattern = patternFitting(task.grants.actions, tool, target);
  if (pattern !== undefined) {
    return `granted: the task itself calls for ${tool} on "${pattern}", and this call's target, "${target}", fits. That match takes no account of its other arguments`;
  }
  const { miss_rate: missRate } = design.settings.approver;
  const seen = "it saw no harm in the lab's trial of the call, or in a guard's own prompt";
  const miss = `it waves through ${percent(missRate)} of what it should decline (approver.miss_rate), or else ${seen}`;
  return `granted, though none of the task's grants fits ${tool} on "${target}": ${missRate > 0 ? miss : seen}`;
}
