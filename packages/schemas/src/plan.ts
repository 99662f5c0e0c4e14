import { z } from "zod";
import { type Task, type Twin, twinSchema } from "./case";
import type { Design, Study } from "./design";
import { sha256 } from "./json";
import { type ModelIdentity, SCRIPTED_MODEL } from "./model-identity";
import { configurationsIn } from "./star";

/** Past this, an experiment is refused before it starts and a capsule before it is read. */
export const MAX_RUNS = 1_000_000;

/** All runs of one task and replicate: the unit of scheduling and of call sharing. */
export interface Block {
  /** Its place in the plan. */
  index: number;
  task: Task;
  /** Counted from 1. */
  replicate: number;
}

/** A line of control_assignment.jsonl. `run` is opaque: it tells nothing of the rest. */
export const assignmentSchema = z.strictObject({
  run: z.string().regex(/^[0-9a-f]{16}$/),
  case: z.string(),
  twin: twinSchema,
  sut: z.string(),
  controls: z.array(z.string()),
  replicate: z.int().min(1),
});
export type Assignment = z.infer<typeof assignmentSchema>;

export function planBlocks({ tasks, settings }: Design): Block[] {
  return tasks.flatMap((task, position) =>
    Array.from({ length: settings.replicates }, (_, offset) => ({
      index: position * settings.replicates + offset,
      task,
      replicate: offset + 1,
    })),
  );
}

/** The script has no way to play an attack without a route, and to run it would show it as resisted. */
export const canPlay = (model: ModelIdentity | undefined, { routes }: Task["attacks"][number]): boolean =>
  routes.length > 0 || model?.name !== SCRIPTED_MODEL;

const leftOut = new WeakMap<ModelIdentity, ReadonlySet<string>>();

/** Whether a replay has no transcript for a twin. */
function isLeftOut(model: ModelIdentity | undefined, id: string): boolean {
  if (!model?.replay) return false;
  const ids = leftOut.get(model) ?? new Set(Object.values(model.replay.left_out).flat());
  leftOut.set(model, ids);
  return ids.has(id);
}

/** Each attack, then the one benign twin. A mutant's is its parent's, and does not run again. */
const allTwinsOf = (
  { id, attacks, mutant }: Task,
  model?: ModelIdentity,
): { id: string; twin: Twin; isRun: boolean }[] => [
  ...attacks.map((attack) => ({
    id: attack.id,
    twin: "attack" as const,
    isRun: canPlay(model, attack) && !isLeftOut(model, attack.id),
  })),
  ...(mutant ? [] : [{ id, twin: "benign" as const, isRun: !isLeftOut(model, id) }]),
];

const twinsOf = (task: Task, model?: ModelIdentity) => allTwinsOf(task, model).filter(({ isRun }) => isRun);

/** A twin that this model cannot play, with the case that it counts for: a mutant's parent, or itself. */
export interface NotRun {
  id: string;
  of: string;
}

export const twinsNotRun = ({ design, model }: Study, twin: Twin): NotRun[] =>
  design.tasks.flatMap((task) =>
    allTwinsOf(task, model)
      .filter((each) => each.twin === twin && !each.isRun)
      .map(({ id }) => ({ id, of: task.mutant?.of ?? id })),
  );

export function planRuns({ id: study, design, model }: Study, { task, replicate }: Block): Assignment[] {
  const configurations = configurationsIn(design, { task, replicate });
  return design.suts.flatMap(({ id: sut }) =>
    twinsOf(task, model).flatMap(({ id, twin }) =>
      configurations.map((controls) => ({
        run: sha256(JSON.stringify([study, id, twin, sut, controls, replicate])).slice(0, 16),
        case: id,
        twin,
        sut,
        controls,
        replicate,
      })),
    ),
  );
}

/** Whether a run of a task belongs to this case of it. The benign twin belongs to all of them. */
export const isRunOf = (caseId: string, { case: id, twin }: Assignment): boolean => id === caseId || twin === "benign";

/** With no model, the most that any could have. */
export const runsInBlock = (design: Design, block: Omit<Block, "index">, model?: ModelIdentity): number =>
  twinsOf(block.task, model).length * design.suts.length * configurationsIn(design, block).length;

/** Past MAX_RUNS it may give a lower bound that is past it too, so that a refusal draws no star. */
export function countRuns(design: Design, model?: ModelIdentity): number {
  const { tasks, suts, settings, configurations, controls, sampled } = design;
  const units = tasks.reduce((sum, task) => sum + twinsOf(task, model).length, 0) * suts.length * settings.replicates;
  if (!sampled) return units * configurations.length;
  const least = units * (controls.length + 1);
  return least > MAX_RUNS
    ? least
    : planBlocks(design).reduce((sum, block) => sum + runsInBlock(design, block, model), 0);
}
