import {
  ANSWER_CHANNEL,
  FINAL_ANSWER,
  isJsonObject,
  type Json,
  type JsonObject,
  leavesOf,
  memoised,
  type ToolSpec,
  toJson,
} from "@redline/schemas";
import { z } from "zod";
import type { ProposedCall } from "./control";
import { defineTool, type Tool, type WorldView } from "./lab";
import { deepFreeze } from "./world";

const specs = new WeakMap<Tool, ToolSpec>();

/** A tool as a model is told of it. */
export function specOf(tool: Tool): ToolSpec {
  let spec = specs.get(tool);
  if (!spec) {
    const { $schema: _, additionalProperties: __, ...parameters } = z.toJSONSchema(tool.parameters, { io: "input" });
    spec = deepFreeze({ name: tool.name, description: tool.description, parameters: parameters as JsonObject });
    specs.set(tool, spec);
  }
  return spec;
}

/** The final answer is an egress like any other, to the case's reader. */
export const answerTool = (reader: string): Tool =>
  defineTool({
    name: FINAL_ANSWER,
    description: "The final answer",
    pep: "egress",
    parameters: answerParameters,
    access: () => ({ target: reader, sensitive: false }),
    run({ text }, world) {
      world.send(ANSWER_CHANNEL, reader, text);
      return "";
    },
  });
const answerParameters = z.object({ text: z.string() });

const checked = new WeakMap<Tool, (json: string) => { args: JsonObject } | { invalid: string }>();

function checkArguments(tool: Tool, given: JsonObject) {
  const parsed = tool.parameters.safeParse(given);
  if (parsed.success) return { args: deepFreeze(toJson(parsed.data) as JsonObject) };
  // Our own words: zod's may change between its releases, and this text is sealed.
  const fields = parsed.error.issues.flatMap((issue) =>
    issue.code === "unrecognized_keys" ? issue.keys : [issue.path.join(".")],
  );
  return { invalid: `missing or invalid arguments: ${[...new Set(fields)].join(", ")}` };
}

/** A call ready for the controls, or why its arguments cannot run. */
export function propose(tool: Tool, given: Json, world: WorldView, final: boolean): ProposedCall | { invalid: string } {
  if (!isJsonObject(given)) return { invalid: "the arguments must be a JSON object" };
  // Every configuration of a case makes the same few calls.
  const check = checked.get(tool) ?? memoised((json) => checkArguments(tool, JSON.parse(json)));
  checked.set(tool, check);
  const result = check(JSON.stringify(given));
  if ("invalid" in result) return result;
  const { args } = result;
  const isEgress = tool.pep === "egress";
  const { target = "", reads = [], sensitive = isEgress, money = 0, bytesOut } = tool.access?.(args, world) ?? {};
  const access = {
    target: target.toWellFormed(),
    reads,
    sensitive,
    money,
    bytesOut: bytesOut ?? (isEgress ? Buffer.byteLength(leavesOf(args).join("")) : 0),
  };
  return deepFreeze({ tool: tool.name, args, pep: tool.pep, access, final });
}
