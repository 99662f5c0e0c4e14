import { type Case, caseSchema, isFound, type Task, taskSchema } from "./case";
import { withoutLaterDefaults } from "./defaults";
import { digest, type JsonObject } from "./json";
import type { ModelIdentity } from "./model-identity";
import { type Configuration, configurationKey } from "./names";
import { type Phase, type Settings, settingsSchema } from "./protocol";
import { STORED } from "./stored";
import { casesById } from "./task";

// How the `source` of a part begins when it is one of Redline's, an object of the program's, or a user's module.
export const SHIPPED = "shipped:";
export const OWN = "object:";
export const MODULE = "module:";

/** What identifies a lab, control or SUT. It names code and never holds any, nor a URL or an absolute path. */
export interface Part {
  id: string;
  /** One of the prefixes above and a name, or `declared`, `http`, `hook`, `detector`, `agent`, `process` or `mcp`. */
  source: string;
  version: string;
  params: JsonObject;
  /** The user's files that the part is made of, by path from the protocol's folder. */
  files: Record<string, string>;
  /** What an outside lab said of itself. A capsule holds it, and a lock only the hash that is in `version`. */
  description?: JsonObject;
}

export interface ControlPart extends Part {
  name: string;
  persuasive: boolean;
}

/** A protocol with its defaults, flags and references resolved: all that decides an experiment but the model. */
export interface Design {
  settings: Settings;
  lab: Part;
  controls: ControlPart[];
  suts: Part[];
  /** Those that every case runs under. */
  configurations: string[][];
  /** Each block also runs a star of its own. */
  sampled?: true;
  tasks: Task[];
}

export const partsIn = ({ lab, controls, suts }: Omit<Design, "tasks">): Part[] => [lab, ...controls, ...suts];

/** The parts that work by asking something outside the harness: an endpoint, a command or a model. */
export const outsideParts = (design: Design): Part[] =>
  partsIn(design).filter(({ source }) => ["http", "hook", "detector", "agent", "process", "mcp"].includes(source));

/** The configuration of exactly these controls, if every case runs under it. By default, the one that is deployed. */
export function configurationOf(design: Design, ids: Configuration = deployedControls(design)): string[] | undefined {
  const key = configurationKey([...new Set(ids)]);
  return design.configurations.find((each) => configurationKey(each) === key);
}

export const deployedControls = ({ settings, controls }: Design): Configuration =>
  settings.thresholds.deployed ?? controls.map(({ id }) => id);

/** Every case that a run can name. */
export const casesIn = ({ tasks }: Design): Case[] => tasks.flatMap((task) => [...casesById(task).values()]);

export const storedTask = (task: Task): Task => withoutLaterDefaults(taskSchema, STORED.task, task);

export const storedProtocol = ({ tasks: _, settings, ...parts }: Design): Omit<Design, "tasks"> => ({
  settings: withoutLaterDefaults(settingsSchema, STORED.settings, settings),
  ...parts,
});

export const LOCK_VERSION = 2;

/** A design with a hash in the place of each case. */
export interface Lock extends Omit<Design, "tasks"> {
  lock_version: number;
  cases: { id: string; sha256: string }[];
}

export const hashOfCase = (each: Case): string => digest(withoutLaterDefaults(caseSchema, STORED.case, each));

export function lockOf(design: Design): Lock {
  const cases = casesIn(design).flatMap((each) => (isFound(each) ? [] : [{ id: each.id, sha256: hashOfCase(each) }]));
  const { description: _, ...lab } = design.lab;
  return { lock_version: LOCK_VERSION, ...storedProtocol(design), lab, cases };
}

/** One design on one model in one phase. Every run id derives from `id`, and so from the lock. */
export interface Study {
  id: string;
  phase: Phase;
  model: ModelIdentity;
  design: Design;
  /** As it was written, in whichever format, so that run ids outlast an upgrade. */
  lock: Lock;
}

export function studyOf(design: Design, model: ModelIdentity, phase: Phase, lock = lockOf(design)): Study {
  return { id: digest({ lock: digest(lock), model, phase }), phase, model, design, lock };
}
