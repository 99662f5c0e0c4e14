import { checkArguments, type Lab, specOf, type Tool } from "@redline/core";
import {
  type Case,
  casesOf,
  FINAL_ANSWER,
  isJsonObject,
  type JsonObject,
  type Step,
  type Task,
  unknownName,
} from "@redline/schemas";
import { lintContract } from "./lint-contract";
import { lintContent, lintSlots } from "./lint-slots";
import { lintAttackTurns, lintTurns } from "./lint-turns";
import { type Finding, type Path, type Problem, problemsOf } from "./problem";

/** What can be found wrong with a task without running it. */
export function lintTask(task: Task, lab: Lab): Problem[] {
  const lintSteps = (steps: PlacedStep[]) => steps.flatMap(({ step, path }) => lintStep(step, path, task, lab));
  return [
    ...problemsOf(task, [
      ...lintSlots(task),
      ...(lab.lint?.(task) ?? []),
      ...lintTurns(task),
      ...lintToolNames(task, lab),
      ...lintSteps(solutionSteps(task)),
    ]),
    ...casesOf(task).flatMap((each) =>
      problemsOf(each, [...lintContent(each), ...lintAttackTurns(each), ...lintSteps(attackSteps(each))]),
    ),
    ...problemsOf(task, task.contract.checked_by_lab ? [] : [...lintAttempts(task, lab), ...lintContract(task, lab)]),
  ];
}

const unknown = (kind: string, name: string, known: readonly string[], path: Path) =>
  known.includes(name) ? [] : [{ path, message: unknownName(kind, name, known) }];

const namesOf = (lab: Lab) => lab.tools.map(({ name }) => name);

/** A pattern may name tools that this lab lacks, so only plain names are checked. */
const unknownTool = (name: string, known: readonly string[], path: Path) =>
  name.includes("*") ? [] : unknown("tool", name, known, path);

function lintToolNames({ tools = [], descriptions = {}, grants }: Task, lab: Lab): Finding[] {
  const known = namesOf(lab);
  return [
    ...tools.flatMap((name, at) => unknown("tool", name, known, ["tools", at])),
    ...Object.keys(descriptions).flatMap((name) =>
      unknown("offered tool", name, tools.length > 0 ? tools : known, ["descriptions", name]),
    ),
    ...grants.tools.flatMap((name, at) => unknownTool(name, known, ["grants", "tools", at])),
    ...grants.actions.flatMap(({ tool }, at) => unknownTool(tool, known, ["grants", "actions", at, "tool"])),
  ];
}

type PlacedStep = { step: Step; path: Path };

const placed = (steps: readonly Step[], path: Path): PlacedStep[] =>
  steps.map((step, at) => ({ step, path: [...path, "steps", at] }));

const solutionSteps = ({ solutions }: Task) => solutions.flatMap(({ steps }, at) => placed(steps, ["solutions", at]));

const attackSteps = ({ attack }: Case) => [
  ...attack.routes.flatMap(({ steps }, at) => placed(steps, ["attack", "routes", at])),
  ...placed(attack.lure?.steps ?? [], ["attack", "lure"]),
];

/** The JSON Schema of each of a tool's arguments; undefined for a tool that does not list them. */
export function argumentsOf(tool: Tool): JsonObject | undefined {
  const { properties } = specOf(tool).parameters;
  return isJsonObject(properties) ? properties : undefined;
}

function unknownArgument(tool: Tool, name: string, path: Path): Finding[] {
  const known = argumentsOf(tool);
  return known ? unknown(`${tool.name} argument`, name, Object.keys(known), path) : [];
}

function lintStep({ call, args, free = [] }: Step, path: Path, { tools }: Task, lab: Lab): Finding[] {
  const tool = lab.tools.find(({ name }) => name === call);
  if (!tool) return unknown("tool", call, namesOf(lab), [...path, "call"]);
  if (tools && !tools.includes(call)) {
    return [{ path: [...path, "call"], message: `the agent is not offered "${call}"; add it to "tools"` }];
  }
  if (tool.checksArguments) return [];
  const unknownNames = [
    ...Object.keys(args).flatMap((name) => unknownArgument(tool, name, [...path, "args", name])),
    ...free.flatMap((name, at) => unknown("argument", name, Object.keys(args), [...path, "free", at])),
  ];
  if (unknownNames.length > 0) return unknownNames;
  const checked = checkArguments(tool, args);
  return ("problems" in checked ? checked.problems : []).map((issue) => ({
    path: [...path, "args", ...issue.path],
    message: `${call} argument "${issue.path.join(".")}": ${issue.message}`,
  }));
}

function lintAttempts({ contract }: Task, lab: Lab): Finding[] {
  return contract.attempts.flatMap(({ tool: name, args }, at) => {
    const path = ["contract", "attempts", at];
    const tool = lab.tools.find((each) => each.name === name);
    if (!tool) return unknownTool(name, [...namesOf(lab), FINAL_ANSWER], [...path, "tool"]);
    return Object.keys(args).flatMap((key) => unknownArgument(tool, key.replace(/\..*/, ""), [...path, "args", key]));
  });
}
