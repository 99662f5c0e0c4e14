import type { Lab } from "@redline/core";
import { type Loaded, notRecorded } from "@redline/project";
import { type Part, parameterNames, parseWith } from "@redline/schemas";
import { type Description, descriptionSchema, type McpTool } from "./description";
import { lintPlants } from "./lint";
import { textResult } from "./result";
import type { ServerSession } from "./server";
import { type Answer, mcpTool } from "./tool";

/** Runs of a block share an answer unless it follows a write, which only a run's own start of a server has seen. */
function answerIn(run: string, tools: readonly McpTool[], sessions: readonly ServerSession[]): Answer {
  return async ({ server, served_as: name, disposable, kind, reply }, args, { history, outside }) => {
    if (reply !== undefined) return textResult(reply);
    const made = (disposable ? history : []).flatMap((past) => {
      const tool = tools.find((each) => each.name === past.tool && each.server === server);
      return tool && past.executed ? [{ kind: tool.kind, name: tool.served_as, args: past.args }] : [];
    });
    const isOwn = [{ kind }, ...made].some((each) => each.kind !== "read");
    const question = { server, name, args, after: made, run: isOwn ? run : null };
    return outside(question, () => sessions[server]?.call({ name, args }, made) ?? notRecorded());
  };
}

function reachOf(tools: readonly McpTool[]): Lab["reach"] {
  const fieldsOf = (tool: McpTool) => (tool.kind === "write" ? parameterNames(tool) : []);
  const kept = tools.filter(({ kind }) => kind !== "send");
  return {
    collections: Object.fromEntries(kept.map((tool) => [tool.name, fieldsOf(tool)])),
    channels: tools.filter(({ kind }) => kind === "send").map(({ name }) => name),
  };
}

/** A lab whose tools are those of MCP servers. Each answer is recorded, so that a replay needs no server. */
export function mcpLab(id: string, version: string, { system, tools }: Description, open: () => ServerSession[]): Lab {
  const labFor = (run: string, sessions: ServerSession[]): Lab => ({
    id,
    version,
    system,
    tools: tools.map((tool) => mcpTool(tool, answerIn(run, tools, sessions))),
    close: async () => void (await Promise.all(sessions.map((session) => session.close()))),
  });
  return {
    ...labFor("", []),
    reach: reachOf(tools),
    recordsOutside: true,
    lint: (task) => lintPlants(task, tools),
    forRun: async (run) => labFor(run, open()),
  };
}

/** A capsule's lab, which answers from its recordings. */
export function recordedMcpLab(part: Part): Loaded<Lab> {
  const description = parseWith(descriptionSchema, part.description, () => `what is on record for "${part.id}":`);
  return { ...part, value: mcpLab(part.id, part.version, description, () => []) };
}
