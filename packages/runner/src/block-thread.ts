import { workerData } from "node:worker_threads";
import { sealBlock } from "@redline/evidence";
import { obedientModel } from "@redline/models";
import { type Block, planBlocks, RedlineError } from "@redline/schemas";
import { executeBlock } from "./execute/block";
import { directLine } from "./execute/line";
import type { ThreadReply, ThreadSetup, ThreadTask } from "./execute/threads";
import { restoreExperiment } from "./load/restore";

// What a user's module logs must not land on standard output.
globalThis.console = new console.Console(process.stderr);
// Tinypool puts its own data first.
const { study, catalogUrl, project }: ThreadSetup = workerData[1];
const catalog = catalogUrl && (await import(catalogUrl)).catalog;
const { parts } = await restoreExperiment(study.design, { catalog, project });
const blocks = planBlocks(study.design);
const line = directLine(obedientModel);

export default async function runBlock({ index, known, live }: ThreadTask): Promise<ThreadReply> {
  const block = blocks[index] as Block;
  try {
    const { runs, recordings } = await executeBlock(study, parts, block, { known, line: live ? line : undefined });
    return { sealed: sealBlock(study, block, runs, recordings), recordings: live ? recordings : [] };
  } catch (error) {
    // An error loses its class between threads.
    if (error instanceof RedlineError) return { failure: { code: error.code, message: error.message } };
    throw error;
  }
}
