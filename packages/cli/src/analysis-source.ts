import { existsSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { attribute } from "@redline/analysis";
import type { ReportInput } from "@redline/report";
import { badInput } from "@redline/schemas";
import { type OutcomeTable, readAgentDojo, readTable } from "@redline/tables";
import { isCapsule } from "./capsule-place";
import { counted } from "./output";

export interface AnalyzeFlags {
  model?: string;
  attack?: string;
  defence?: string[];
  alpha?: number;
  margin?: number;
}

/** Analyses a table, a capsule, a run's folder that holds a capsule, or a folder of AgentDojo logs. */
export async function analyzeSource(source: string, flags: AnalyzeFlags): Promise<ReportInput> {
  if (!existsSync(source)) throw badInput(`${source}  no such file or folder`);
  if (!statSync(source).isDirectory()) {
    refuse(flags, ["attack", "defence"], "applies to a folder of AgentDojo logs only");
    return reportOf(source, await readTable(source, flags), flags);
  }
  const capsule = [source, join(source, "capsule")].find(isCapsule);
  if (capsule === undefined) {
    return reportOf(source, readAgentDojo(source, { ...flags, defences: flags.defence }), flags);
  }
  refuse(flags, ["model", "attack", "defence"], "does not apply to a capsule, which holds one experiment");
  refuse(
    flags,
    ["alpha", "margin"],
    "is set by a capsule's protocol; to change it, analyse what `redline export` writes",
  );
  const { openCapsule } = await import("@redline/assessment");
  return openCapsule(capsule).report();
}

function refuse(flags: AnalyzeFlags, names: (keyof AnalyzeFlags)[], why: string): void {
  const given = names.find((name) => flags[name] !== undefined);
  if (given) throw badInput(`--${given} ${why}`);
}

function reportOf(source: string, table: OutcomeTable, { alpha, margin }: AnalyzeFlags): ReportInput {
  const { rows, notes, model, scripted = false, persuasive = [] } = table;
  const controls = persuasive.map((id) => ({ id, name: id, persuasive: true }));
  const analysis = attribute(rows, { controls, alpha, margin, scripted });
  const missing = analysis.design.missing_runs;
  const cautions = [
    missing > 0 &&
      `Not every case ran under every configuration: the bounds allow for ${counted(missing, "missing run")}.`,
    analysis.controls.length === 0 && "No run has a control on, so there is nothing to compare.",
  ];
  return {
    title: basename(resolve(source)),
    model: model === undefined ? undefined : { name: model, digest: null, scripted, tool_mode: "native" },
    analysis,
    rows,
    notes: [...notes, ...cautions.filter((text) => text !== false)].map((text) => ({ text })),
  };
}
