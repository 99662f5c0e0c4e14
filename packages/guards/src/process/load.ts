import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Control, defineControl } from "@redline/core";
import { hashFiles, isInside, type Loaded, programIn, sealed } from "@redline/project";
import {
  badInput,
  type ControlEntry,
  digest,
  messageOf,
  type ProcessControl,
  parseWith,
  RedlineError,
} from "@redline/schemas";
import { CODE, filesUsedBy, isInstalled } from "../script-files";
import { processControl } from "./control";
import { LiveProgram, type ProgramSetup } from "./live-program";
import { greetingSchema } from "./messages";

/** Starts a control's program, and learns its hooks. */
export async function openProcessControl(setup: ProgramSetup, name: string, version: string): Promise<Loaded<Control>> {
  const program = new LiveProgram(setup);
  try {
    const { version: own, ...traits } = parseWith(
      greetingSchema,
      await program.greeting(),
      (path) => `The control "${setup.id}" answered "open" wrongly, at ${path.join(".") || "the top"}:`,
    );
    return {
      value: defineControl(processControl(name, [version, own ?? []].flat().join("+"), program)),
      source: "process",
      params: sealed({ traits, options: setup.options }),
      files: {},
    };
  } catch (error) {
    program.close();
    throw error instanceof RedlineError ? error : badInput(messageOf(error));
  }
}

/** The project's code that these files import, directly or not. */
function importedBy(names: readonly string[], folder: string): string[] {
  const found = new Set(names.map((name) => resolve(folder, name)).filter((file) => CODE.test(file)));
  for (const file of found) {
    for (const used of filesUsedBy(readFileSync(file, "utf8"), dirname(file), folder))
      if (CODE.test(used) && isInside(folder, used) && !isInstalled(used)) found.add(used);
  }
  return [...found];
}

export async function loadProcessControl({ id, params }: ControlEntry, entry: ProcessControl, folder: string) {
  const { program, files: named } = programIn(folder, entry);
  const files = { ...named, ...hashFiles(folder, importedBy(Object.keys(named), folder)) };
  // Sets must list in one order in every process, and no bytecode may be left among the hashed files.
  const env = {
    PYTHONHASHSEED: "0",
    PYTHONUTF8: "1",
    PYTHONUNBUFFERED: "1",
    PYTHONDONTWRITEBYTECODE: "1",
    ...program.env,
  };
  const setup = { id, program: { ...program, env, timeoutSeconds: entry.timeout_seconds }, options: params, folder };
  const loaded = await openProcessControl(setup, id, entry.version);
  return { ...loaded, files, params: { ...loaded.params, command_sha256: digest([entry.command, entry.env]) } };
}
