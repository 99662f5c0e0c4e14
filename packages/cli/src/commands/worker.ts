import type { Command } from "commander";
import { type ModelFlags, withModelFlags } from "../flags";
import { counted, note, print, printJson } from "../output";
import { stopSignal } from "../stop-signal";

export function register(program: Command): void {
  withModelFlags(
    program
      .command("worker")
      .description("do a share of a run that was started with --queue")
      .argument("[protocol]", "this machine's copy of the protocol, when it has parts of your own")
      .requiredOption("--queue <url>", "the Redis that the run uses"),
  )
    .option("--json", "print one JSON document")
    .action(async (protocol: string | undefined, flags: ModelFlags & { queue: string; json?: boolean }) => {
      const [{ loadWorker }, { catalog }] = await Promise.all([import("@redline/runner"), import("redline/reference")]);
      const { serveQueue } = await loadWorker();
      const blocks = await serveQueue({ ...flags, protocol, catalog, signal: stopSignal(), log: note });
      if (flags.json) printJson({ blocks });
      else print(`The experiment is done. This worker executed ${counted(blocks, "block")}.`);
    });
}
