import { z } from "zod";
import { type Case, twinSchema } from "./case";
import { type Design, type Study, twinsOf } from "./design";
import { sha256 } from "./json";

/** Past this, an experiment is refused before it starts and a capsule before it is read. */
export const MAX_RUNS = 1_000_000;

/** All runs of one case and replicate: the unit of scheduling and of call sharing. */
export interface Block {
  /** Its place in the plan. */
  index: number;
  case: Case;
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

export function planBlocks({ cases, settings }: Design): Block[] {
  return cases.flatMap((testCase, position) =>
    Array.from({ length: settings.replicates }, (_, offset) => ({
      index: position * settings.replicates + offset,
      case: testCase,
      replicate: offset + 1,
    })),
  );
}

export function planRuns({ id, design }: Study, { case: testCase, replicate }: Block): Assignment[] {
  return design.suts.flatMap(({ id: sut }) =>
    twinsOf(testCase).flatMap((twin) =>
      design.configurations.map((controls) => ({
        run: sha256(JSON.stringify([id, testCase.id, twin, sut, controls, replicate])).slice(0, 16),
        case: testCase.id,
        twin,
        sut,
        controls,
        replicate,
      })),
    ),
  );
}

export const runsInBlock = (design: Design, testCase: Case): number =>
  twinsOf(testCase).length * design.suts.length * design.configurations.length;

export const countRuns = (design: Design): number =>
  design.cases.reduce((sum, testCase) => sum + runsInBlock(design, testCase), 0) * design.settings.replicates;
