import { createHash } from "node:crypto";
import { attribute } from "@redline/analysis";
import type { BlockTimelines, ReportInput } from "@redline/report";
import {
  type Activity,
  type Analysis,
  type Assignment,
  type Block,
  canonical,
  compareText,
  type OutcomeRow,
  planBlocks,
  planRuns,
  remembered,
  type Study,
} from "@redline/schemas";
import type { Judged } from "../block/judge-block";
import { openSealedBlock, type SealedBlock } from "../block/seal-block";
import { unblind } from "../run/unblind";
import { FILES, FORMAT_VERSION } from "./format";
import { jsonDocument, jsonLines } from "./json-text";
import { type Manifest, rootOf, SEALED_FILES, type SealedFile, type Totals, totalsSchema } from "./manifest";

export interface Sealed {
  root: string;
  totals: Totals;
  report: ReportInput;
}

export type SealedBlocks = (index: number) => Uint8Array;

/** Takes a capsule's sealed content as it comes, a block at a time. */
export interface Sink {
  block(block: Block, files: SealedBlock["files"]): void;
  append(file: SealedFile, text: string): void;
}

/** The root, totals and report of a finished study, without writing a capsule. */
export function concludeStudy(study: Study, sealedBlock: SealedBlocks): Sealed {
  return conclude(asSealed(study), sealedBlock).sealed;
}

/** The study as it reads back from a capsule. The order of keys, which no hash sees, could else show in a report. */
export const asSealed = (study: Study): Study => JSON.parse(canonical(study));

export function conclude(study: Study, sealedBlock: SealedBlocks, sink?: Sink) {
  const hashes = new Map(SEALED_FILES.map((file) => [file, createHash("sha256")]));
  const append = (file: SealedFile, text: string) => {
    hashes.get(file)?.update(text);
    sink?.append(file, text);
  };
  const table = new OutcomeTable();
  const timelines: BlockTimelines[] = [];
  let totals = NO_TOTALS;
  for (const block of planBlocks(study.design)) {
    const { summary, files } = openSealedBlock(study, block, sealedBlock(block.index));
    const plan = planRuns(study, block);
    // In the order of the opaque ids, so that not even a line's place tells its configuration.
    const outcomes = summary.judged.map(({ outcome }) => outcome).sort((a, b) => compareText(a.run, b.run));
    sink?.block(block, files);
    append(FILES.blocks, jsonLines([summary.entry]));
    append(FILES.assignment, jsonLines(plan));
    append(FILES.outcomes, outcomes.map((outcome) => `${canonical(outcome)}\n`).join(""));
    append(FILES.activity, jsonLines(summary.judged.map(({ activity }) => activity)));
    table.add(block, plan, summary.judged);
    timelines.push(...summary.timelines);
    totals = addTotals(totals, summary.totals);
  }
  const analysisText = analysisTextOf(study, table.rows);
  append(FILES.analysis, analysisText);

  const digests = Object.fromEntries([...hashes].map(([file, hash]) => [file, hash.digest("hex")]));
  const commitment = {
    format: FORMAT_VERSION,
    study: study.id,
    totals,
    sealed: digests as Manifest["sealed"],
  } as const;
  const root = rootOf(commitment);
  const report = reportInput(study, root, { analysis: JSON.parse(analysisText), rows: table.rows, timelines });
  return { commitment, sealed: { root, totals, report } satisfies Sealed };
}

/** The unblinded rows. Most runs do as others did, and share one Activity, which keeps a large study small. */
export class OutcomeTable {
  readonly rows: OutcomeRow[] = [];
  readonly #activities = new Map<string, Activity>();

  add(block: Block, plan: readonly Assignment[], judged: readonly Judged[]): void {
    for (const [position, { outcome, activity }] of judged.entries()) {
      const assignment = plan[position];
      const shared = remembered(this.#activities, JSON.stringify(activity), () => activity);
      if (assignment) this.rows.push(unblind(block.case, assignment, outcome, shared));
    }
  }
}

const TOTALS = totalsSchema.keyof().options;
const totalsFrom = (count: (name: keyof Totals) => number) =>
  Object.fromEntries(TOTALS.map((name) => [name, count(name)])) as Totals;
export const NO_TOTALS = totalsFrom(() => 0);
export const addTotals = (one: Totals, other: Totals): Totals => totalsFrom((name) => one[name] + other[name]);

export function analysisTextOf({ design, model }: Study, rows: OutcomeRow[]): string {
  const { alpha, margin, seed } = design.settings;
  const controls = design.controls.map(({ id, name, persuasive }) => ({ id, name, persuasive }));
  return jsonDocument(attribute(rows, { controls, alpha, margin, seed, scripted: model.scripted }));
}

export function reportInput(
  { design, model, phase }: Study,
  root: string,
  results: { analysis: Analysis; rows: readonly OutcomeRow[]; timelines: readonly BlockTimelines[] },
): ReportInput {
  return { title: design.settings.name, model, phase, root, design, ...results };
}
