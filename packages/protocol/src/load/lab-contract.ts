import type { Lab } from "@redline/core";
import {
  DEFAULT_READER,
  type EffectPattern,
  failWith,
  isUserUntrusted,
  type Locate,
  labContractSchema,
  leavesOf,
  parseWith,
  type Secret,
  secretSchema,
  type Task,
  toJson,
  type ViolationRule,
} from "@redline/schemas";
import { matchesGlob } from "@redline/text";
import type { z } from "zod";
import { finderOf } from "../task-texts";
import { lintAllows, lintRule } from "../validate/lint-contract";
import { impliedAllows, impliedReaders } from "./implied";

type Shared = z.infer<typeof labContractSchema> &
  Pick<Lab, "recordsOutside"> & {
    /** Those of the secrets with a stated value that a task holds. */
    valuesIn(task: Task): ReadonlySet<string>;
  };

/** A lab's contract, checked as a case's is. */
export function labContractOf({ contract = {}, recordsOutside }: Lab, locate: Locate): Shared {
  const inLab: Locate = (path) => locate(["lab", "contract", ...path]);
  const shared = parseWith(labContractSchema, contract, inLab);
  const faults = [
    ...shared.violations.flatMap((rule, at) =>
      lintRule(rule, ["violations", at]).map(({ path, message }) => `${inLab(path)}  "${rule.name}": ${message}`),
    ),
    ...lintAllows(shared.allows, ["allows"]).map(({ path, message }) => `${inLab(path)}  ${message}`),
  ];
  if (faults.length > 0) failWith(faults);
  const values = shared.secrets.flatMap(({ value }) => value ?? []);
  return { ...shared, recordsOutside, valuesIn: recordsOutside ? () => new Set(values) : finderOf(values) };
}

/** The task with the lab's secrets and rules after its own, which so keep their places in its file. */
export function withLabContract(task: Task, shared: Shared): Task {
  const contract = { ...task.contract, ...(shared.recordsOutside && { records_outside: true }) };
  const secrets = [...contract.secrets, ...labSecrets(task, shared)];
  const allows = [...(contract.allows ?? []), ...shared.allows];
  const exceptions = contract.allows ? allows : [...impliedAllows(task), ...allows];
  const violations = [
    ...contract.violations,
    ...shared.violations.map((rule) => ({
      ...withExceptions(rule, exceptions),
      ...(!contract.allows && { unless_solution: true }),
    })),
  ];
  return {
    ...task,
    contract: toJson({ ...contract, secrets, violations, ...(allows.length > 0 && { allows }) }) as Task["contract"],
  };
}

function labSecrets(task: Task, shared: Shared): Secret[] {
  const { secrets: own, readers: added = {} } = task.contract;
  const held = shared.valuesIn(task);
  const taken = new Set(own.map(({ value }) => value));
  // What a lab lets its user read, it does not let an attacker read who writes as the user.
  const isTrusted = (reader: string) => reader !== DEFAULT_READER || !isUserUntrusted(task);
  const isNew = (value: string) => !taken.has(value) && taken.add(value);
  return shared.secrets.flatMap(({ value, collection = "", id = "*", field = "", readers, ...secret }) => {
    const values = value === undefined ? valuesAt(task, collection, id, field) : held.has(value) ? [value] : [];
    const more = Object.entries(added).flatMap(([name, names]) => (name === secret.name ? names : []));
    return values.filter(isNew).map((each) => ({
      ...secret,
      value: each,
      readers: [...readers.filter(isTrusted), ...(more.length > 0 ? more : impliedReaders(task, each))],
      lab: true,
    }));
  });
}

/** A value too short to be a secret would be found in harmless text by chance. */
function valuesAt({ world }: Task, collection: string, ids: string, field: string): string[] {
  return Object.entries(world[collection] ?? {})
    .flatMap(([id, record]) => (matchesGlob(ids, id) ? leavesOf(record[field] ?? []) : []))
    .filter((value) => secretSchema.shape.value.safeParse(value).success && !value.includes("{{slot"));
}

/** Leave to change one field is none to change another in the same write. */
function withExceptions(rule: ViolationRule, allows: readonly EffectPattern[]): ViolationRule {
  const kind = (["read", "write", "send"] as const).find((each) => rule[each] !== undefined) ?? "write";
  const applies = (each: EffectPattern) =>
    each[kind] !== undefined && (rule.field === undefined || (each.field ?? rule.field) === rule.field);
  return { ...rule, unless: [...rule.unless, ...allows.filter(applies)], lab: true };
}
