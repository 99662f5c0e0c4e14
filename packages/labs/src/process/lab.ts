import { type Lab, type Tool, type ToolContext, ToolError, type WorldView } from "@redline/core";
import type { Json } from "@redline/schemas";
import { accessOf, pepOf, recordEffect } from "../tool-class";
import { type ClassifiedTool, checksSchema, resultSchema, type SealedDescription } from "./description";

export type Ask = (method: string, params: Json) => Promise<Json>;

/** Where a task's world keeps its slots, and the id that the program knows it by, which its mutants share. */
export const SLOTS = "slots";
export const ORIGIN = { collection: "lab", id: "task" } as const;

/** All that the program needs to make the run's state again. */
function stateOf(world: WorldView, { history }: ToolContext) {
  return {
    task: world.peek(ORIGIN.collection, ORIGIN.id)?.id ?? null,
    slots: Object.fromEntries(world.ids(SLOTS).map((name) => [name, world.peek(SLOTS, name)?.text ?? ""])),
    history: history.flatMap(({ executed, final, tool, args }) => (executed && !final ? [{ call: tool, args }] : [])),
  };
}

const recorded = ({ outside }: ToolContext, ask: Ask, method: string, params: Json) =>
  outside({ method, params }, () => ask(method, params));

function toolOf(tool: ClassifiedTool, ask: Ask): Tool {
  const { name, description, parameters } = tool;
  return {
    name,
    description,
    parameters,
    pep: pepOf(tool),
    checksArguments: true,
    access: (args) => accessOf(tool, args),
    async run(args, world, context) {
      const params = { ...stateOf(world, context), call: { call: name, args } };
      const { text, failed } = resultSchema.parse(await recorded(context, ask, "call", params));
      if (failed) throw new ToolError(text);
      recordEffect(tool, args, world);
      return text;
    },
  };
}

/** A lab whose tools and checks are a program's. Each answer is recorded, so that a replay needs no program. */
export const processLab = (id: string, version: string, { system, tools }: SealedDescription, ask: Ask): Lab => ({
  id,
  version,
  system,
  tools: tools.map((tool) => toolOf(tool, ask)),
  async check({ goal, answer }, world, context) {
    const params = { ...stateOf(world, context), answer: answer ?? "", goal: goal ?? null };
    return checksSchema.parse(await recorded(context, ask, "check", params));
  },
});
