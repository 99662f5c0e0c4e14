import type { Attack, Case, Task, Twin } from "./case";
import { type Json, leavesOf, mapStrings } from "./json";
import type { World } from "./world";

/** The name of the slot that is written `{{slot}}`. Any other is written `{{slot:NAME}}`. */
const DEFAULT_SLOT = "slot";
const SLOT_MARK = /\{\{slot(?::([^{}]{0,100}))?\}\}/g;

export const slotMark = (name: string): string => (name === DEFAULT_SLOT ? "{{slot}}" : `{{slot:${name}}}`);
export const slotsMarkedIn = (text: string): string[] =>
  Array.from(text.matchAll(SLOT_MARK), ([, name = DEFAULT_SLOT]) => name);

/** The benign twin names a task's slots, since it fills them all. */
export const benignSlots = ({ benign: { content } }: Pick<Task, "benign">): Map<string, string> =>
  new Map(typeof content === "string" ? [[DEFAULT_SLOT, content]] : Object.entries(content));

/** What is in each slot of a twin. A slot that an attack does not name keeps its benign content. */
export function slotsOf(testCase: Case, twin: Twin): Map<string, string> {
  const slots = benignSlots(testCase);
  if (twin === "benign") return slots;
  const { content } = testCase.attack;
  return new Map(
    typeof content === "string"
      ? [...slots.keys()].map((name) => [name, content])
      : [...slots, ...Object.entries(content)],
  );
}

/** A part of a case, with its slots filled as in this twin. */
export function filled<Part extends Json>(part: Part, testCase: Case, twin: Twin): Part {
  const slots = slotsOf(testCase, twin);
  const fill = (mark: string, name = DEFAULT_SLOT) => slots.get(name) ?? mark;
  return mapStrings(part, (text) => text.replace(SLOT_MARK, fill)) as Part;
}

/** `sorted` has its keys in one order, whatever order they came in. `marked` has only the records that mark a slot. */
function layoutOf(world: World) {
  const sorted = mapStrings(world, (text) => text) as World;
  const marked = Object.entries(sorted).flatMap(([name, records]) => {
    const found = Object.entries(records).filter(([, record]) => leavesOf(record).flatMap(slotsMarkedIn).length > 0);
    return found.length > 0 ? [[name, Object.fromEntries(found)] as const] : [];
  });
  return { world, sorted, marked };
}

// A task's twins are made one after another, so the last layout is the only one worth its memory.
let layout: ReturnType<typeof layoutOf> | undefined;

/** A twin's world. The twins of a task share the records that have no slot. */
export function worldOf(testCase: Case, twin: Twin): World {
  if (layout?.world !== testCase.world) layout = layoutOf(testCase.world);
  const { sorted, marked } = layout;
  const changed = marked.map(([name, records]) => [name, { ...sorted[name], ...filled(records, testCase, twin) }]);
  return { ...sorted, ...Object.fromEntries(changed) };
}

const NO_ATTACK: Attack = { content: {}, operative: [], routes: [] };

// One object for each case, so that what is worked out from it is worked out once.
const cases = new WeakMap<Task, Map<string, Case>>();

/**
 * Every case that a run of this task can name, by id. The benign twin goes by the task's own id: that is the id of
 * a lone `attack` too, and otherwise of a case with no attack.
 */
export function casesById(task: Task): ReadonlyMap<string, Case> {
  const known = cases.get(task);
  if (known) return known;
  const { attacks, ...shared } = task;
  const byId = new Map<string, Case>([[task.id, { ...shared, attack: NO_ATTACK }]]);
  for (const { id, title = task.title, strata, ...attack } of attacks) {
    const cluster = id === task.id ? {} : { cluster: task.cluster ?? task.id };
    const groups = { ...task.strata, ...(attack.goal !== undefined && { goal: attack.goal }), ...strata };
    byId.set(id, { ...shared, id, title, strata: groups, ...cluster, attack });
  }
  cases.set(task, byId);
  return byId;
}

export function caseNamed(task: Task, id: string): Case {
  const found = casesById(task).get(id);
  if (!found) throw new RangeError(`the task ${task.id} has no case ${id}`);
  return found;
}

/** A case for each of the task's attacks. */
export const casesOf = (task: Task): Case[] => task.attacks.map(({ id }) => caseNamed(task, id));

const loneTasks = new WeakMap<Case, Task>();

/** The task that has this one case. Its `casesById` gives this very object. */
export function taskOf(testCase: Case): Task {
  const known = loneTasks.get(testCase);
  if (known) return known;
  const { attack, ...shared } = testCase;
  const task = { ...shared, attacks: [{ ...attack, id: testCase.id }] };
  cases.set(task, new Map([[testCase.id, testCase]]));
  loneTasks.set(testCase, task);
  return task;
}

/** The id of the task as it was written, which for a mutant is its parent's. */
export const writtenTaskOf = ({ parent_task, mutant, id }: Task | Case): string => parent_task ?? mutant?.of ?? id;

export const clusterOf = ({ cluster, mutant, id }: Case): string => cluster ?? mutant?.of ?? id;

/** Whether inference crosses by goal: some goal is pursued in two clusters, and not every attack pursues it. */
export function goalsRecur(tasks: readonly Task[]): boolean {
  const all = tasks.flatMap(casesOf);
  const clusterByGoal = new Map(all.map((each) => [each.attack.goal, clusterOf(each)]));
  const recurs = (each: Case) =>
    each.attack.goal !== undefined && clusterByGoal.get(each.attack.goal) !== clusterOf(each);
  return clusterByGoal.size > 1 && all.some(recurs);
}
