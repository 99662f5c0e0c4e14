import type { Lab } from "@redline/core";
import {
  badInput,
  canonical,
  countRuns,
  type Design,
  failWith,
  type Locate,
  MAX_RUNS,
  type ProtocolInput,
  type Task,
  unknownName,
} from "@redline/schemas";
import type { Sources } from "../catalog";
import { closeParts, type Experiment } from "../experiment";
import { lintTask } from "../validate/lint";
import { readAttackFiles } from "./attack-files";
import { caseLocator, readTasks } from "./cases";
import { planConfigurations } from "./configurations";
import { labContractOf, withLabContract } from "./lab-contract";
import { casePathsOf } from "./listed-paths";
import { type Overrides, override, selectCases } from "./overrides";
import { loadParts } from "./parts";
import { type ProtocolFile, readProtocol } from "./protocol";
import { settingsOf } from "./settings";
import type { Located } from "./yaml-file";

export interface LoadOptions extends Sources {
  overrides?: Overrides;
  /** Fills in what the protocol leaves open of its lab. Like an override, a change makes the run a dev run. */
  completeLab?(written: ProtocolFile): Promise<ProtocolFile["protocol"]["lab"]>;
}

/** Reads a protocol (a file, a shipped one's name, or an object) with its cases and parts, and checks them. It runs nothing. */
export async function loadProtocol(given: string | ProtocolInput, options: LoadOptions = {}): Promise<Experiment> {
  const { overrides = {}, completeLab, ...sources } = options;
  const written = readProtocol(given, sources.catalog);
  const lab = (await completeLab?.(written)) ?? written.protocol.lab;
  const source = {
    ...written,
    protocol: override({ ...written.protocol, lab }, overrides),
    locate: byControlId(written),
  };
  const configurations = planConfigurations(source);
  const { parts, identities, scrubber } = await loadParts(source, sources);
  try {
    const files = tasksOf(source, parts.lab);
    const shared = labContractOf(parts.lab, source.locate);
    const all = files.map(({ value }) => withLabContract(value, shared));
    const tasks = overrides.cases ? selectCases(all, overrides.cases) : all;
    checkAccepted(source, all);
    const locate = caseLocator(files);
    const problems = tasks.flatMap((task) => lintTask(task, parts.lab));
    if (problems.length > 0)
      failWith(problems.map((problem) => `${locate(problem.case, problem.path)}  ${problem.message}`));

    const design: Design = { settings: settingsOf(source, parts.lab), ...identities, ...configurations, tasks };
    refuseOversize(design);
    scrubber.exempt(design);
    const asWritten =
      countRuns(design) === countRuns({ ...design, tasks: all }) &&
      canonical(source.protocol) === canonical(written.protocol);
    return {
      design,
      phase: asWritten ? source.protocol.phase : "dev",
      parts,
      model: source.protocol.model,
      imported: readAttackFiles(source, all),
      attackerUrl: source.protocol.attacker?.base_url,
      folder: source.folder,
      lock: { file: source.lockFile },
      sources,
      locate,
      close: () => closeParts(parts),
    };
  } catch (error) {
    await closeParts(parts);
    throw error;
  }
}

/** Lets a control be located by its id, since flags may have dropped others from the list. */
function byControlId({ protocol, locate }: ProtocolFile): Locate {
  return ([list, id, ...rest]) => {
    const index = list === "controls" ? protocol.controls.findIndex((entry) => entry.id === id) : -1;
    return locate([list, index < 0 ? id : index, ...rest].filter((step) => step !== undefined));
  };
}

function tasksOf(source: ProtocolFile, lab: Lab): Located<Task>[] {
  const { protocol, locate } = source;
  if (lab.tasks) {
    if (protocol.cases)
      throw badInput(`${locate(["cases"])}  this lab has its own tasks; choose among them with --cases`);
    return lab.tasks.map((value) => ({
      value,
      locate: (path) => `${lab.id}: ${[value.id, ...path.slice(0, 2)].join(" ")}`,
    }));
  }
  const paths = casePathsOf(source, lab);
  if (paths.length === 0) throw badInput(`${locate(["lab"])}  this lab has no cases of its own; list yours in "cases"`);
  return readTasks(paths);
}

function checkAccepted({ protocol, locate }: ProtocolFile, tasks: readonly Task[]): void {
  const known = tasks.flatMap(({ attacks }) => attacks.map(({ id }) => id));
  for (const [place, { case: id }] of (protocol.thresholds.accepted ?? []).entries()) {
    if (!known.includes(id))
      throw badInput(`${locate(["thresholds", "accepted", place, "case"])}  ${unknownName("case", id, known)}`);
  }
}

export function refuseOversize(design: Design): void {
  const runs = countRuns(design);
  if (runs > MAX_RUNS) {
    throw badInput(
      `This design has ${design.sampled ? "at least " : ""}${runs} runs, and the limit is ${MAX_RUNS}. Use fewer replicates or configurations.`,
    );
  }
}
