import { setFlagsFromString } from "node:v8";
import { badInput, EXIT_CODES } from "@redline/schemas";
import { type Command, Option } from "commander";
import { print, printJson } from "../output";

interface CheckFlags {
  stack: string;
  machine: string;
  json?: boolean;
}

export function register(program: Command): void {
  program
    .command("check")
    .description("show what each layer of a guard stack says about one command, executing nothing")
    .usage("--stack NAME [options] -- COMMAND")
    .argument("<command...>", "one quoted command line, or a program and its arguments")
    .requiredOption("--stack <name>", "guardedops, guardedpy, steering or smart-approval")
    .addOption(
      new Option("--machine <name>", "the workstation lab's machine to judge it on")
        .choices(["coding", "operations"])
        .default("coding"),
    )
    .option("--json", "print one JSON document")
    .action(async (words: string[], { stack, machine, json }: CheckFlags) => {
      // Optimising the bash grammar's WebAssembly takes longer than all the rest, and exit waits for it.
      setFlagsFromString("--liftoff-only");
      const { checkCommand, commandFrom } = await import("../stack-check");
      const command = commandFrom(words);
      if (command.trim() === "") throw badInput("The command to check is empty.");
      const checked = await checkCommand(stack, machine, command);
      if (checked.decision !== "allow") process.exitCode = EXIT_CODES.check_failed;
      if (json) return printJson(checked);

      const { terminalText } = await import("@redline/report");
      const width = Math.max(...checked.layers.map(({ id }) => id.length));
      print(`${checked.decision}: ${terminalText(command)}\n\n`);
      for (const { id, decision, reason, message } of checked.layers) {
        print(`  ${id.padEnd(width)}  ${decision.padEnd(5)}  ${terminalText(reason)}`);
        if (message) print(`  ${"".padEnd(width + 7)}  The agent is told: ${terminalText(message)}`);
      }
    });
}
