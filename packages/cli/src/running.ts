import { join } from "node:path";
import type { Experiment, Overrides } from "@redline/protocol";
import type { RunOptions, RunResult } from "@redline/runner";
import { checkOutFolder } from "./capsule-place";
import { OUT_ROOT, protocolOrDefault, type RunFlags } from "./flags";
import { markCurrent, markDefaultFolders, markOutdated } from "./outdated";
import { note } from "./output";
import { stopSignal } from "./stop-signal";

export async function loadFromFlags(
  protocol: string | undefined,
  flags: Overrides & { model?: string } = {},
): Promise<Experiment> {
  const [{ loadExperiment }, { catalog }] = await Promise.all([import("@redline/runner"), import("redline/reference")]);
  const { cases, controls, deployed, replicates, model } = flags;
  return loadExperiment(protocolOrDefault(protocol), {
    catalog,
    model,
    overrides: { cases, controls, deployed, replicates },
  });
}

/** Does the work of a command that runs a protocol. If that fails, even at loading, the folder's capsule is outdated. */
export async function markingOutdatedOnFailure(
  protocol: string | undefined,
  flags: RunFlags,
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    // A folder may not be writable. The first error is the one to tell.
    await markMeant(protocol, flags).catch(() => undefined);
    throw error;
  }
}

async function markMeant(protocol: string | undefined, { out }: RunFlags): Promise<void> {
  if (out !== undefined) return markOutdated(out);
  const [{ protocolName }, { catalog }] = await Promise.all([import("@redline/protocol"), import("redline/reference")]);
  try {
    markOutdated(join(OUT_ROOT, protocolName(protocolOrDefault(protocol), catalog)));
  } catch {
    await markDefaultFolders(OUT_ROOT);
  }
}

export function outFolder({ design }: Experiment, { out }: Pick<RunFlags, "out">, suffix = ""): string {
  const folder = out ?? join(OUT_ROOT, design.settings.name + suffix);
  checkOutFolder(folder);
  return folder;
}

/** Runs an experiment to its capsule, until a signal says otherwise, and closes it. */
export async function runToCapsule(experiment: Experiment, options: Omit<RunOptions, "signal">): Promise<RunResult> {
  const { runExperiment } = await import("@redline/runner");
  try {
    const result = await runExperiment(experiment, { ...options, signal: stopSignal(), onWarning: note });
    markCurrent(options.out);
    return result;
  } finally {
    await experiment.close();
  }
}

/** Like `runToCapsule`, with a progress bar. */
export async function runWithProgressBar(
  experiment: Experiment,
  options: Omit<RunOptions, "signal">,
): Promise<RunResult> {
  const bar = (await import("./progress-bar")).progressBar();
  return runToCapsule(experiment, { ...options, onProgress: bar.update }).finally(bar.stop);
}
