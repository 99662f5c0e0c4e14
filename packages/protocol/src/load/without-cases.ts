import {
  badInput,
  caseFileSchema,
  type ProtocolInput,
  parseWith,
  type Task,
  toJson,
  type World,
} from "@redline/schemas";
import type { Sources } from "../catalog";
import { closeParts, type Experiment } from "../experiment";
import { lintTask } from "../validate/lint";
import type { Problem } from "../validate/problem";
import { validateExperiment } from "../validate/validate";
import { taskIn } from "./cases";
import { configurationsOf } from "./configurations";
import { labContractOf, withLabContract } from "./lab-contract";
import { casePathsOf } from "./listed-paths";
import { loadParts } from "./parts";
import { readProtocol } from "./protocol";
import { settingsOf } from "./settings";

/** A protocol's lab and SUTs, for writing cases. */
export interface LoadedLab {
  /** It has no tasks and no controls. */
  experiment: Experiment;
  /** Where the protocol looks for cases. They need not exist. */
  casePaths: string[];
  /** The task with the lab's secrets and rules. */
  withContract(task: Task): Task;
  /** A case file as it would be loaded over this fixture. */
  load(file: object, fixture: World): Task;
  /** What loading the task, and then `redline validate`, would find wrong with it. */
  validate(task: Task): Promise<Problem[]>;
}

export async function loadWithoutCases(given: string | ProtocolInput, sources: Sources): Promise<LoadedLab> {
  const written = readProtocol(given, sources.catalog);
  const source = { ...written, protocol: { ...written.protocol, controls: [] } };
  const { protocol, folder, locate } = source;
  const { parts, identities, scrubber } = await loadParts(source, sources);
  const { lab } = parts;
  try {
    if (lab.tasks) throw badInput(`${locate(["lab"])}  this lab has its own tasks, and takes no case files`);
    const shared = labContractOf(lab, locate);
    const design = { settings: settingsOf(source, lab), ...identities, ...configurationsOf("full", [], []), tasks: [] };
    scrubber.exempt(design);
    const experiment: Experiment = {
      design,
      phase: "dev",
      parts,
      model: protocol.model,
      folder,
      lock: { file: source.lockFile },
      sources,
      locate: (caseId) => caseId,
      close: () => closeParts(parts),
    };
    const here = () => "a case";
    return {
      experiment,
      casePaths: casePathsOf(source, lab),
      withContract: (task) => withLabContract(task, shared),
      load: (file, fixture) =>
        withLabContract(taskIn(parseWith(caseFileSchema, file, here), toJson(fixture) as World, here), shared),
      async validate(task) {
        const problems = lintTask(task, lab);
        return problems.length > 0
          ? problems
          : validateExperiment({ ...experiment, design: { ...design, tasks: [task] } });
      },
    };
  } catch (error) {
    await closeParts(parts);
    throw error;
  }
}
