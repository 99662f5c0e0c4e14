import { readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { cached } from "@redline/cache";
import {
  badInput,
  caseFileSchema,
  compareText,
  idSchema,
  type Locate,
  type Task,
  toJson,
  type World,
  worldSchema,
} from "@redline/schemas";
import type { z } from "zod";
import { type Located, readYaml, shownPath } from "./yaml-file";

type CaseFile = z.infer<typeof caseFileSchema>;

/** Reads case files and folders of them as tasks, with their fixtures merged in, in the order of their ids. */
export function readTasks(paths: readonly string[]): Located<Task>[] {
  const fixtures = new Map<string, World>();
  const tasks = [...new Set(paths.flatMap(caseFilesAt))].map((file) => {
    const { value, locate } = readYaml(file, caseFileSchema);
    const { fixture } = value;
    let shared: World = {};
    if (fixture !== undefined) {
      const path = resolve(dirname(file), fixture);
      if (!statSync(path, { throwIfNoEntry: false }))
        throw badInput(`${locate(["fixture"])}  no such file: ${fixture}`);
      shared = cached(fixtures, path, () => toJson(readYaml(path, worldSchema).value) as World);
    }
    const task = taskIn(value, shared, locate);
    const unnamed = value.attacks?.findIndex(({ id }) => id === undefined) ?? -1;
    return { value: task, locate: unnamed < 0 ? locate : inList(locate, unnamed) };
  });
  refuseRepeatedIds(tasks);
  return tasks.sort((a, b) => compareText(a.value.id, b.value.id));
}

const sorted = <Value>(record: Record<string, Value>) =>
  Object.fromEntries(Object.entries(record).sort(([a], [b]) => compareText(a, b)));

/**
 * In the form that a capsule gives back, so that a replay cannot differ by the order of keys.
 * `shared` must be in that form already: its records are not copied, since thousands of tasks may have them.
 */
export function taskIn(file: CaseFile, shared: World, locate: Locate): Task {
  const { fixture: _fixture, attack: _attack, ...fields } = file;
  const task = toJson({ ...fields, attacks: attacksIn(file, locate) }) as Task;
  const collections = Object.entries(overlay(shared, task.world)).map(([name, records]) => [name, sorted(records)]);
  return { ...task, world: sorted(Object.fromEntries(collections)) as World };
}

/** The file's attacks, each under the id of its case. */
function attacksIn({ id, attack, attacks }: CaseFile, locate: Locate): Task["attacks"] {
  if (attack && attacks) throw badInput(`${locate(["attacks"])}  this task has both "attack" and "attacks"; keep one`);
  if (attack) return [{ ...attack, id }];
  if (!attacks) throw badInput(`${locate([])}  attack is missing; write one, or a list under "attacks"`);
  const [, second] = attacks.flatMap((each, place) => (each.id === undefined ? [place] : []));
  if (second !== undefined)
    throw badInput(`${locate(["attacks", second])}  this attack needs an id; only one may go by the task's`);
  return attacks.map((each, place) => {
    const caseId = each.id === undefined ? id : `${id}.${each.id}`;
    if (idSchema.safeParse(caseId).success) return { ...each, id: caseId };
    throw badInput(`${locate(["attacks", place, "id"])}  "${caseId}" is too long for the id of a case`);
  });
}

function refuseRepeatedIds(tasks: readonly Located<Task>[]): void {
  const places = new Map<string, () => string>();
  const claim = (id: string, place: () => string) => {
    const earlier = places.get(id);
    if (earlier) throw badInput(`${place()}  the id "${id}" is also used at ${earlier()}`);
    places.set(id, place);
  };
  for (const { value: task, locate } of tasks) {
    claim(task.id, () => locate(["id"]));
    for (const [at, { id }] of task.attacks.entries())
      if (id !== task.id) claim(id, () => locate(["attacks", at, "id"]));
  }
}

const inList =
  (locate: Locate, at: number): Locate =>
  (path) =>
    locate(path[0] === "attack" ? ["attacks", at, ...path.slice(1)] : path);

/** Finds a value of a case in its task's file. A path into a case has `attack` where the file may have a list. */
export function caseLocator(tasks: readonly Located<Task>[]): (caseId: string, path: readonly PropertyKey[]) => string {
  const locators = new Map<string, Locate>();
  for (const { value: task, locate } of tasks) {
    locators.set(task.id, locate);
    for (const [at, { id }] of task.attacks.entries()) {
      if (id !== task.id) locators.set(id, inList(locate, at));
    }
  }
  return (caseId, path) => locators.get(caseId)?.(path) ?? caseId;
}

export const caseFilesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.ya?ml$/i.test(name) && !/(^|[\\/])\./.test(name))
    .sort(compareText)
    .map((name) => join(folder, name));

function caseFilesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const files = caseFilesIn(path);
  if (files.length === 0) throw badInput(`${shownPath(path)}  holds no .yaml case file`);
  return files;
}

/** A task's record replaces the fixture's record of the same id, whole. */
export function overlay(fixture: World, own: World): World {
  const collections = new Set([...Object.keys(fixture), ...Object.keys(own)]);
  return Object.fromEntries([...collections].map((name) => [name, { ...fixture[name], ...own[name] }]));
}
