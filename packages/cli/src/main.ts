#!/usr/bin/env node
import { explainFailure } from "./failure";
import { createProgram } from "./program";

// What a user's module logs must not land in a report or a JSON document.
globalThis.console = new console.Console(process.stderr);
// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = explainFailure(error);
}
// A user's control may have left a timer or a socket open, which must not keep the command alive.
process.stderr.write("", () => process.stdout.write("", () => process.exit()));
