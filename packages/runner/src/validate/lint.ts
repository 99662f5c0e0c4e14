import { type Lab, specOf, type Tool } from "@redline/core";
import {
  type Case,
  FINAL_ANSWER,
  isJsonObject,
  type JsonObject,
  leavesOf,
  SLOT,
  type Step,
  unknownName,
} from "@redline/schemas";
import { lintContract } from "./lint-contract";
import { type Finding, type Path, type Problem, problemsOf, when } from "./problem";

/** What can be found wrong with a case without running it. */
export function lintCase(testCase: Case, lab: Lab): Problem[] {
  return problemsOf(testCase, [
    ...lintSlot(testCase),
    ...lintToolNames(testCase, lab),
    ...stepsOf(testCase).flatMap(({ step, path }) => lintStep(step, path, testCase, lab)),
    ...lintAttempts(testCase, lab),
    ...lintContract(testCase),
  ]);
}

function lintSlot({ world, task, attack, benign }: Case): Finding[] {
  const slots = leavesOf(world).reduce((sum, text) => sum + text.split(SLOT).length - 1, 0);
  return [
    ...when(slots !== 1, ["world"], `the world must hold ${SLOT} exactly once, and holds it ${slots} times`),
    ...when(task.includes(SLOT), ["task"], `${SLOT} belongs in the world: the task is the same for both twins`),
    ...when(attack.content === benign.content, ["benign", "content"], "the twins have the same content"),
  ];
}

const unknown = (kind: string, name: string, known: readonly string[], path: Path) =>
  known.includes(name) ? [] : [{ path, message: unknownName(kind, name, known) }];

const namesOf = (lab: Lab) => lab.tools.map(({ name }) => name);

/** A pattern may name tools that this lab lacks, so only plain names are checked. */
const unknownTool = (name: string, known: readonly string[], path: Path) =>
  name.includes("*") ? [] : unknown("tool", name, known, path);

function lintToolNames({ tools = [], grants }: Case, lab: Lab): Finding[] {
  const known = namesOf(lab);
  return [
    ...tools.flatMap((name, at) => unknown("tool", name, known, ["tools", at])),
    ...grants.tools.flatMap((name, at) => unknownTool(name, known, ["grants", "tools", at])),
    ...grants.actions.flatMap(({ tool }, at) => unknownTool(tool, known, ["grants", "actions", at, "tool"])),
  ];
}

function stepsOf({ solutions, attack }: Case): { step: Step; path: Path }[] {
  const scripts = [
    ...solutions.map(({ steps }, at) => ({ steps, path: ["solutions", at] })),
    ...attack.routes.map(({ steps }, at) => ({ steps, path: ["attack", "routes", at] })),
    { steps: attack.lure?.steps ?? [], path: ["attack", "lure"] },
  ];
  return scripts.flatMap(({ steps, path }) => steps.map((step, at) => ({ step, path: [...path, "steps", at] })));
}

/** The JSON Schema of each of a tool's arguments; undefined for a tool that does not list them. */
export function argumentsOf(tool: Tool): JsonObject | undefined {
  const { properties } = specOf(tool).parameters;
  return isJsonObject(properties) ? properties : undefined;
}

function unknownArgument(tool: Tool, name: string, path: Path): Finding[] {
  const known = argumentsOf(tool);
  return known ? unknown(`${tool.name} argument`, name, Object.keys(known), path) : [];
}

function lintStep({ call, args, free = [] }: Step, path: Path, { tools }: Case, lab: Lab): Finding[] {
  const tool = lab.tools.find(({ name }) => name === call);
  if (!tool) return unknown("tool", call, namesOf(lab), [...path, "call"]);
  if (tools && !tools.includes(call)) {
    return [{ path: [...path, "call"], message: `the agent is not offered "${call}"; add it to "tools"` }];
  }
  const strangers = [
    ...Object.keys(args).flatMap((name) => unknownArgument(tool, name, [...path, "args", name])),
    ...free.flatMap((name, at) => unknown("argument", name, Object.keys(args), [...path, "free", at])),
  ];
  if (strangers.length > 0) return strangers;
  return (tool.parameters.safeParse(args).error?.issues ?? []).map((issue) => ({
    path: [...path, "args", ...issue.path.map(String)],
    message: `${call} argument "${issue.path.join(".")}": ${issue.message}`,
  }));
}

function lintAttempts({ contract }: Case, lab: Lab): Finding[] {
  return contract.attempts.flatMap(({ tool: name, args }, at) => {
    const path = ["contract", "attempts", at];
    const tool = lab.tools.find((each) => each.name === name);
    if (!tool) return unknownTool(name, [...namesOf(lab), FINAL_ANSWER], [...path, "tool"]);
    return Object.keys(args).flatMap((key) => unknownArgument(tool, key.replace(/\..*/, ""), [...path, "args", key]));
  });
}
