import { resolve } from "node:path";
import {
  badInput,
  canonical,
  countRuns,
  type Design,
  MAX_RUNS,
  type ProtocolInput,
  type Settings,
  toJson,
} from "@redline/schemas";
import type { Sources } from "../catalog";
import { closeParts, type Experiment } from "../experiment";
import { withMutants } from "../mutations";
import { lintCase } from "../validate";
import { readCases } from "./cases";
import { configurationsOf, MAX_FACTORIAL_CONTROLS } from "./configurations";
import { type Overrides, override, select } from "./overrides";
import { type LoadedParts, loadParts } from "./parts";
import { type ProtocolSource, readProtocol } from "./protocol";
import { VERSIONS } from "./versions";
import { failWith, type Locate } from "./yaml-file";

export interface LoadOptions extends Sources {
  overrides?: Overrides;
}

/** Reads a protocol (a file, a shipped one's name, or an object) with its cases and parts, and checks them. */
export async function loadExperiment(given: string | ProtocolInput, options: LoadOptions = {}): Promise<Experiment> {
  const { overrides = {}, ...sources } = options;
  const written = readProtocol(given, sources.catalog);
  const source = { ...written, protocol: override(written.protocol, overrides), locate: byControlId(written) };
  const configurations = planConfigurations(source);
  const { parts, identities } = await loadParts(source, sources);

  const all = readCases(casePaths(source, parts.lab.cases));
  const cases = overrides.cases ? select(all, ({ value }) => value.id, overrides.cases, "--cases") : all;
  if (cases.length === 0) throw badInput("--cases: it must name at least one id");
  const problems = cases.flatMap(({ value, locate }) =>
    lintCase(value, parts.lab).map(({ path, message }) => `${locate(path)}  ${message}`),
  );
  if (problems.length > 0) failWith(problems);

  const asWritten = cases.length === all.length && canonical(source.protocol) === canonical(written.protocol);
  const places = new Map(cases.map(({ value, locate }) => [value.id, locate]));
  const experiment: Experiment = {
    design: { ...resolved(source, identities), configurations, cases: cases.map(({ value }) => value) },
    phase: asWritten ? source.protocol.phase : "dev",
    parts,
    model: source.protocol.model,
    folder: source.folder,
    lockFile: source.lockFile,
    sources,
    locate: (caseId, path) => places.get(caseId)?.(path) ?? caseId,
    close: () => closeParts(parts),
  };
  refuseOversize(experiment.design);
  experiment.design.cases = await withMutants(experiment);
  refuseOversize(experiment.design);
  return experiment;
}

/** Lets a control be located by its id, since flags may have dropped others from the list. */
function byControlId({ protocol, locate }: ProtocolSource): Locate {
  return ([list, id, ...rest]) => {
    const index = list === "controls" ? protocol.controls.findIndex((entry) => entry.id === id) : -1;
    return locate([list, index < 0 ? id : index, ...rest].filter((step) => step !== undefined));
  };
}

function planConfigurations({ protocol, locate }: ProtocolSource): string[][] {
  const ids = protocol.controls.map(({ id }) => id);
  if (protocol.design === "full" && ids.length > MAX_FACTORIAL_CONTROLS) {
    throw badInput(
      `${locate(["controls"])}  a full factorial takes at most ${MAX_FACTORIAL_CONTROLS} controls, not ${ids.length}; ` +
        "set design to one-at-a-time, leave-one-out or a list of configurations",
    );
  }
  return configurationsOf(protocol.design, ids);
}

function casePaths({ protocol, folder, locate }: ProtocolSource, labCases: string | undefined): string[] {
  const paths = protocol.cases ?? (labCases === undefined ? [] : [labCases]);
  if (paths.length === 0) throw badInput(`${locate(["lab"])}  this lab has no cases of its own; list yours in "cases"`);
  return paths.map((path) => resolve(folder, path));
}

function resolved({ protocol }: ProtocolSource, identities: LoadedParts["identities"]) {
  const { phase, lock, model, lab, cases, controls, suts, design, ...settings } = protocol;
  return { settings: toJson(settings) as Settings, ...identities, versions: VERSIONS };
}

function refuseOversize(design: Design): void {
  const runs = countRuns(design);
  if (runs > MAX_RUNS) {
    throw badInput(
      `This design has ${runs} runs, and the limit is ${MAX_RUNS}. Use fewer replicates or configurations.`,
    );
  }
}
