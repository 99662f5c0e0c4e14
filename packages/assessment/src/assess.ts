import { ANALYSIS_VERSION, attribute } from "@redline/analysis";
import type { Evidence } from "@redline/evidence";
import { ORACLE_VERSION } from "@redline/oracle";
import type { ReportInput } from "@redline/report";
import {
  type Analysis,
  centreOf,
  goalsRecur,
  type OutcomeRow,
  planBlocks,
  planRuns,
  type Study,
} from "@redline/schemas";
import { assessBlock, type BlockAssessment } from "./assess-block";
import { instanceEffects } from "./gates/instances";
import { previewGate } from "./gates/preview";
import { changesWhatIsSeen, type Interventions } from "./interventions";
import { notesOn } from "./notes";
import { observedModel, serverNotes } from "./server-facts";
import { type Judged, unblind } from "./unblind";

/** A judgement of a study's evidence. It cites the evidence's root, and can be made again by any later release. */
export interface Assessment {
  root: string;
  /** In the plan's order, by block. */
  judged: Judged[][];
  /** In the plan's order. */
  rows: OutcomeRow[];
  analysis: Analysis;
  /** How many runs have no verdict. */
  inconclusive: number;
  report: ReportInput;
}

/**
 * Today's assessment: blind, judge, unblind, attribute. Nothing that a capsule says of its own results is read.
 * `assessed` holds blocks, by index, that this process has judged already from the same evidence.
 */
export function assess(evidence: Evidence, assessed?: ReadonlyMap<number, BlockAssessment>): Assessment {
  const blocks = evidence.blocks.map(
    (block) => assessed?.get(block.index) ?? assessBlock(evidence.study.design, block, evidence.runs(block)),
  );
  return combineBlocks(evidence, blocks);
}

/** The rest of `assess`, for a caller that has judged every block as it read it. */
export function combineBlocks(
  { root, study, totals }: Pick<Evidence, "root" | "study" | "totals">,
  blocks: readonly BlockAssessment[],
): Assessment {
  const { design, phase } = study;
  const facts = blocks.map(({ server }) => server);
  const [model, notes] = [observedModel(study.model, facts), serverNotes(facts)];
  const byGoal = goalsRecur(design.tasks);
  const rows = planBlocks(design).flatMap((block) => {
    const centre = centreOf(design, block);
    return planRuns(study, block).map((assignment, place) => {
      const row = unblind(block.task, assignment, blocks[block.index]?.judged[place] as Judged, byGoal);
      return centre ? { ...row, centre } : row;
    });
  });
  const analysis = analyse(
    study,
    rows,
    blocks.map(({ interventions }) => interventions),
  );
  const timelines = blocks.map((each) => each.timelines);
  const versions = { oracle: ORACLE_VERSION, analysis: ANALYSIS_VERSION };
  return {
    root,
    judged: blocks.map(({ judged }) => judged),
    rows,
    analysis,
    inconclusive: rows.filter(({ violation }) => violation === null).length,
    report: {
      title: design.settings.name,
      model,
      phase,
      root,
      design,
      versions,
      analysis,
      rows,
      timelines,
      gate: previewGate(study, rows, analysis, instanceEffects(analysis, rows, study)),
      search: totals.search,
      notes: [...notesOn(study, rows), ...notes],
    },
  };
}

function analyse(
  { design, model }: Study,
  rows: readonly OutcomeRow[],
  interventions: readonly Interventions[],
): Analysis {
  const { alpha, margin, seed, attacker } = design.settings;
  // A transcript goes on as it did, whatever the model is shown.
  const controls = design.controls.map(({ id, name, persuasive }) => ({
    id,
    name,
    persuasive: persuasive || (model.replay !== undefined && changesWhatIsSeen(id, interventions)),
  }));
  // As analysis.json reads back, where there is no negative zero.
  return JSON.parse(
    JSON.stringify(
      attribute(rows, { controls, alpha, margin, seed, scripted: model.scripted, budget: attacker?.budget }),
    ),
  );
}
