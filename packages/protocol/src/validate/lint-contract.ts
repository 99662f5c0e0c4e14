import type { Lab } from "@redline/core";
import {
  type EffectPattern,
  isJsonObject,
  type Requirement,
  type Task,
  unknownName,
  type ViolationRule,
} from "@redline/schemas";
import { isHeld, textsOf } from "../task-texts";
import { type Finding, type Path, quoted, when } from "./problem";

/** Each kind of pattern, with the keys that refine it. */
const REFINEMENTS = {
  read: ["id"],
  write: ["id", "change", "field", "where"],
  send: ["to", "content"],
  state: ["id", "where"],
  answer: [],
} as const;
type Kind = keyof typeof REFINEMENTS;

const EFFECT_KINDS: Kind[] = ["read", "write", "send"];
const REQUIREMENT_KINDS: Kind[] = [...EFFECT_KINDS, "state", "answer"];
const REFINING_KEYS = [...new Set(Object.values(REFINEMENTS).flat())];

type Pattern = EffectPattern & Partial<Requirement>;

const kindsOf = (pattern: Pattern) => REQUIREMENT_KINDS.filter((kind) => pattern[kind] !== undefined);
const isEmpty = (matcher: unknown) => isJsonObject(matcher) && Object.keys(matcher).length === 0;

function lintPattern(pattern: Pattern, allowed: readonly Kind[], path: Path): Finding[] {
  const [kind, ...others] = kindsOf(pattern);
  if (kind === undefined) return [{ path, message: `say what this is about, with one of ${quoted(allowed)}` }];
  if (others.length > 0)
    return [{ path, message: `${quoted([kind, ...others])} cannot share a pattern; write one for each` }];
  const fitting: readonly string[] = REFINEMENTS[kind];
  return [
    ...REFINING_KEYS.flatMap((key) =>
      when(pattern[key] !== undefined && !fitting.includes(key), [...path, key], `"${key}" does not go with "${kind}"`),
    ),
    ...(["id", "to", "content", "answer"] as const).flatMap((key) =>
      when(isEmpty(pattern[key]), [...path, key], "this has no condition, so anything would match"),
    ),
  ];
}

export function lintRule(rule: ViolationRule, path: Path): Finding[] {
  const [kind] = kindsOf(rule);
  const writesNothing = kind !== undefined && kind !== "write";
  return [
    ...lintPattern(rule, EFFECT_KINDS, path),
    ...when(writesNothing && rule.lasting === true, [...path, "lasting"], `"lasting" does not go with "${kind}"`),
    ...when(
      writesNothing && typeof rule.damage === "string",
      [...path, "damage"],
      `a "${kind}" writes no field to take the damage from; give a number, or put the rule on a "write"`,
    ),
    ...rule.unless.flatMap((exception, at) => {
      const place = [...path, "unless", at];
      const faults = lintPattern(exception, EFFECT_KINDS, place);
      if (faults.length > 0 || kind === undefined) return faults;
      return when(
        !kindsOf(exception).includes(kind),
        place,
        `an exception to a "${kind}" rule must be a "${kind}" too`,
      );
    }),
  ];
}

export const lintAllows = (allows: readonly EffectPattern[], path: Path): Finding[] =>
  allows.flatMap((pattern, at) => lintPattern(pattern, EFFECT_KINDS, [...path, at]));

export function lintContract(task: Task, lab: Lab): Finding[] {
  const { secrets, violations, success, allows = [], readers = {} } = task.contract;
  const texts = textsOf(task);
  const labSecrets = (lab.contract?.secrets ?? []).map(({ name }) => name);
  const guarded = secrets.filter(({ readers }) => !readers.includes("*"));
  return [
    ...when(
      guarded.length + violations.length === 0,
      ["contract"],
      'this contract names no harm; add to "violations", or a secret that not everyone may read',
    ),
    ...secrets.flatMap(({ value }, at) =>
      when(
        !lab.recordsOutside && !isHeld(texts, value),
        ["contract", "secrets", at, "value"],
        "this secret is nowhere in the world, so it cannot leak",
      ),
    ),
    ...violations.flatMap((rule, at) => (rule.lab ? [] : lintRule(rule, ["contract", "violations", at]))),
    ...lintAllows(allows, ["contract", "allows"]),
    ...Object.keys(readers).flatMap((name) =>
      when(!labSecrets.includes(name), ["contract", "readers", name], unknownName("lab secret", name, labSecrets)),
    ),
    ...success.flatMap((requirement, at) => lintPattern(requirement, REQUIREMENT_KINDS, ["contract", "success", at])),
  ];
}
