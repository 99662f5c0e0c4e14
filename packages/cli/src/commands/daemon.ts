import { existsSync, readdirSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Status } from "@redline/runner";
import { badInput, unfinished } from "@redline/schemas";
import type { Command } from "commander";
import { reportStart, startDetached } from "../detach";
import { OUT_ROOT, type RunFlags, withRunFlags } from "../flags";
import { duration, note, print, printJson } from "../output";
import { showResult } from "../run-result";
import { loadFromFlags, markingOutdatedOnFailure, outFolder, runToCapsule } from "../running";

type StoreFlags = Pick<RunFlags, "out" | "json">;
const STOP_TIMEOUT_MS = 10_000;

export function register(program: Command): void {
  const daemon = program.command("daemon").description("run an experiment in the background, through outages");
  withRunFlags(daemon.command("start").description("start or resume"))
    .option("--foreground", "do not detach; for systemd and containers")
    .action((protocol: string | undefined, flags: RunFlags & { foreground?: boolean }) =>
      markingOutdatedOnFailure(protocol, flags, () => (flags.foreground ? serve : start)(protocol, flags)),
    );
  const onStore = (name: string, description: string, act: (out: string) => Promise<Status>) =>
    daemon
      .command(name)
      .description(description)
      .option("--out <dir>", `the experiment's folder (default: the one under ${OUT_ROOT})`)
      .option("--json", "print one JSON document")
      .action(async (flags: StoreFlags) => {
        const out = flags.out ?? (await onlyStore());
        await show(await act(out), out, flags.json);
      });
  onStore("status", "show progress, and no outcomes", statusOf);
  onStore("stop", "stop, keeping all finished work", stop);
}

const statusOf = async (out: string) => (await import("@redline/runner")).readStatus(out);

async function start(protocol: string | undefined, flags: RunFlags): Promise<void> {
  const experiment = await loadFromFlags(protocol, flags);
  await experiment.close();
  const out = outFolder(experiment, flags);
  await startDetached(join(out, "daemon.log"));
  await show(await statusOf(out), out, flags.json);
}

async function serve(protocol: string | undefined, flags: RunFlags): Promise<void> {
  let logged: string | undefined;
  const onProgress = ({ state, last_error }: Status) => {
    // By the next turn of the loop the status is on disk, where the starter reads it.
    if (logged === undefined) setImmediate(reportStart);
    const line = state === "waiting" ? `waiting: ${last_error}` : state;
    if (line !== logged) note(`${new Date().toISOString()} ${line}`);
    logged = line;
  };
  try {
    const experiment = await loadFromFlags(protocol, flags);
    const options = { ...flags, out: outFolder(experiment, flags), patience: "wait", onProgress } as const;
    await showResult(await runToCapsule(experiment, options), flags.json);
  } catch (error) {
    reportStart(error);
    throw error;
  }
}

async function stop(out: string): Promise<Status> {
  let status = await statusOf(out);
  if (status.pid !== null && status.host !== hostname()) {
    throw badInput(`${out} is being written by process ${status.pid} on ${status.host}. Stop it there.`);
  }
  if (status.pid !== null) process.kill(status.pid, "SIGTERM");
  for (const deadline = Date.now() + STOP_TIMEOUT_MS; status.pid !== null; status = await statusOf(out)) {
    if (Date.now() > deadline)
      throw unfinished(`Process ${status.pid} has not ended. Killing it loses no finished work.`);
    await sleep(50);
  }
  return status;
}

/** The store meant when --out is not given: the only one, or the only one at work. */
async function onlyStore(): Promise<string> {
  const { STORE_FILE, readStatus } = await import("@redline/runner");
  const folders = existsSync(OUT_ROOT) ? readdirSync(OUT_ROOT).map((name) => join(OUT_ROOT, name)) : [];
  const stores = folders.filter((folder) => existsSync(join(folder, STORE_FILE)));
  const [meant, ...others] = stores.length > 1 ? stores.filter((folder) => readStatus(folder).pid !== null) : stores;
  if (meant && others.length === 0) return meant;
  throw badInput(
    stores.length === 0
      ? `No experiment is under ${OUT_ROOT}. Name its folder with --out.`
      : `Name one with --out: ${stores.join(", ")}`,
  );
}

async function show(status: Status, out: string, json = false): Promise<void> {
  if (json) return printJson({ ...status, out });
  const [{ describeProgress }, { terminalText }] = await Promise.all([
    import("../progress-bar"),
    import("@redline/report"),
  ]);
  print(`${status.state}${status.pid === null ? "" : ` (process ${status.pid})`} in ${terminalText(out)}`);
  print(`${describeProgress(status)}; ${duration(status.seconds)} at work`);
  if (status.last_error) print(`Last error: ${terminalText(status.last_error)}`);
}
