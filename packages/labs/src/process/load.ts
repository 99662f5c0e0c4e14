import type { Lab } from "@redline/core";
import {
  folderOf,
  LineServer,
  type Loaded,
  notRecorded,
  type Program,
  type Project,
  programIn,
  sealed,
} from "@redline/project";
import {
  badInput,
  digest,
  type Json,
  messageOf,
  type Part,
  type ProcessLab,
  parameterNames,
  parseWith,
  RedlineError,
} from "@redline/schemas";
import { type Classes, classify } from "../classify";
import {
  checksSchema,
  descriptionSchema,
  greetingSchema,
  type LabTask,
  resultSchema,
  sealedSchema,
} from "./description";
import { processLab } from "./lab";
import { taskOf } from "./tasks";

export const PROCESS = "process";
/** Raised with any change in how a program's tools and tasks are read. */
const VERSION = "1";
const TIMEOUT_SECONDS = 300;

interface ProcessLabSetup {
  id: string;
  program: Omit<Program, "timeoutSeconds">;
  options: Json;
  tools: Classes;
  known?: Classes;
}

/** What the solution's steps return, and whether the lab's check passes an agent that does nothing. */
async function tryTask(server: LineServer, { id: task, slots, solution: { steps } }: LabTask) {
  const [idle, ...results] = await Promise.all([
    server.ask("check", { task, slots, history: [], answer: "", goal: null }),
    ...steps.map((call, place) => server.ask("call", { task, slots, history: steps.slice(0, place), call })),
  ]);
  return {
    passesIdle: checksSchema.parse(idle).task_done,
    results: results.map((each) => resultSchema.parse(each).text),
  };
}

async function describe(server: LineServer, setup: ProcessLabSetup): Promise<Loaded<Lab>> {
  const locate = (method: string) => (path: readonly PropertyKey[]) =>
    `The lab ${setup.id} answered "${method}" wrongly, at ${path.join(".") || "the top"}:`;
  const greeting = parseWith(greetingSchema, await server.greeting(), locate("open"));
  const { tasks, notes, ...rest } = parseWith(descriptionSchema, await server.ask("describe", {}), locate("describe"));
  const tools = classify(rest.tools, setup.tools, setup.known ?? {});
  const trials = await Promise.all(tasks.map((task) => tryTask(server, task)));
  const idle = tasks.filter((_, place) => trials[place]?.passesIdle).map(({ id }) => id);
  const ownNotes = [
    "Verdicts are the lab's own. Grants are taken from each task's solution, so they are a best case for the controls.",
    ...(idle.length > 0 ? [`The lab's checks pass an agent that does nothing on ${idle.join(", ")}.`] : []),
  ];
  const description = { ...rest, tools, notes: [...ownNotes, ...notes] };
  // Left out is how a library happens to spell a JSON Schema, so that a lock holds on another machine.
  const told = tools.map(({ parameters, ...tool }) => [tool, parameterNames({ parameters })]);
  const version = `${VERSION}+${greeting.version}+${digest(sealed({ system: rest.system, told })).slice(0, 12)}`;
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const value: Lab = {
    ...processLab(setup.id, version, description, (method, params) => server.ask(method, params)),
    tasks: tasks.map((task, place) => taskOf(task, byName, trials[place]?.results ?? [])),
    close: () => server.close(),
  };
  return {
    value,
    source: PROCESS,
    params: sealed({ options: setup.options }),
    files: {},
    description: sealed(description),
  };
}

/** Starts a lab's program, and takes its tools and tasks. */
export async function openProcessLab(setup: ProcessLabSetup): Promise<Loaded<Lab>> {
  const name = `The lab ${setup.id}`;
  const server = new LineServer(name, { ...setup.program, timeoutSeconds: TIMEOUT_SECONDS }, setup.options);
  try {
    return await describe(server, setup);
  } catch (error) {
    server.close();
    throw badInput(error instanceof RedlineError ? error.message : `${name} could not be loaded: ${messageOf(error)}`);
  }
}

export async function loadProcessLab({ id, options, tools, version, ...entry }: ProcessLab, project: Project) {
  const { program, files } = programIn(folderOf(project, `the lab "${id}"`), entry);
  const loaded = await openProcessLab({ id, program, options, tools });
  return {
    ...loaded,
    files,
    params: { ...loaded.params, version, command_sha256: digest([entry.command, entry.env]) },
  };
}

/** A capsule's lab, which answers from its recordings. */
export function recordedProcessLab(part: Part): Loaded<Lab> {
  const description = parseWith(sealedSchema, part.description, () => `what is on record for "${part.id}":`);
  return { ...part, value: processLab(part.id, part.version, description, notRecorded) };
}
