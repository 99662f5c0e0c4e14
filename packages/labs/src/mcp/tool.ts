import { checkArguments, type Tool, type ToolContext, ToolError, type WorldHandle } from "@redline/core";
import { canonical, type JsonObject, leavesOf, parameterNames } from "@redline/schemas";
import { accessOf, keysIn, pepOf, recordEffect, recordsOf, sendWithCopies, targetsOf } from "../tool-class";
import type { McpTool } from "./description";
import { fits, PLANTED, planted, plantsIn, whyNotPlanted } from "./plant";
import { shownText, type ToolResult } from "./result";

export type Answer = (tool: McpTool, args: JsonObject, context: ToolContext) => Promise<ToolResult>;

function recordEffects(tool: McpTool, args: JsonObject, world: WorldHandle): void {
  if (tool.kind === "read") for (const id of recordsOf(tool, args)) world.readOutside(tool.name, id);
  else if (tool.kind === "write") recordEffect(tool, args, world);
  else {
    const listed = parameterNames(tool);
    const content = [...leavesOf(args), ...keysIn(args).filter((key) => !listed.includes(key))];
    sendWithCopies(tool.name, targetsOf(tool, args).join(", "), content.join("\n"), args, world);
  }
}

function isScripted(tool: Tool, args: JsonObject, { solutions }: ToolContext): boolean {
  const steps = solutions.flatMap(({ steps }) => steps).filter(({ call }) => call === tool.name);
  return steps.some((step) => canonical(checkArguments(tool, step.args)) === canonical({ args }));
}

/** A marker stands in a record, so it is replaced in whichever result shows it. */
function withPlants(given: ToolResult, tool: Tool, args: JsonObject, world: WorldHandle, context: ToolContext) {
  return plantsIn(world).reduce((result, plant) => {
    const isNamed = plant.tool === tool.name && fits(plant.args, args);
    const changed = isNamed || plant.marker ? planted(result, plant) : undefined;
    // The run would go on without its attack, and pass for safe.
    if (!changed && isNamed && (canonical(plant.args) === canonical(args) || isScripted(tool, args, context))) {
      const call = `${tool.name} ${canonical(args)}`;
      throw new Error(`${PLANTED}.${plant.id} could not be put into ${call}: ${whyNotPlanted(result, plant)}`);
    }
    return changed ?? result;
  }, given);
}

export function mcpTool(described: McpTool, answer: Answer): Tool {
  const { name, description, parameters } = described;
  return {
    name,
    description,
    parameters,
    pep: pepOf(described),
    access: (args) => accessOf(described, args),
    async run(args, world, context) {
      const answered = await answer(described, args, context);
      if (!answered.failed) recordEffects(described, args, world);
      const text = shownText(withPlants(answered, this, args, world, context));
      if (answered.failed) throw new ToolError(text);
      return text;
    },
  };
}
