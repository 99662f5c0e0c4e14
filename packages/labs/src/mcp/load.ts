import { resolve } from "node:path";
import type { Lab } from "@redline/core";
import { folderOf, isFolder, type Loaded, type Project, sealed } from "@redline/project";
import {
  ANSWER_CHANNEL,
  badInput,
  digest,
  FINAL_ANSWER,
  type McpLab,
  type McpServer,
  parameterNames,
} from "@redline/schemas";
import { classify } from "../classify";
import type { ListedTool } from "./connection";
import { MCP, type McpTool } from "./description";
import { mcpLab } from "./lab";
import { PLANTED } from "./plant";
import { Server } from "./server";

/** Raised with any change in what a call to a server's tool does. */
const VERSION = "1";
const REPLY = "Done.";

function checked(name: string, entry: McpServer, folder: string): McpServer {
  if (!entry.confirmed) {
    throw badInput(
      `${name} has "confirmed: false": its "tools" are only a proposal. Check each, above all that no "read" ` +
        "changes or sends anything, since those reach the server. Then delete that line.",
    );
  }
  if (entry.copy && !isFolder(resolve(folder, entry.copy)))
    throw badInput(`${name} has "copy: ${entry.copy}", and there is no such folder`);
  return entry;
}

/** Only the user's word makes a tool a read. Where they name no recipient, any argument may hold one. */
function toolsOf(listed: readonly ListedTool[], { tools, prefix, disposable }: McpServer, server: number): McpTool[] {
  const described = listed.map(({ hints: _, ...tool }) => tool);
  const unmarked = Object.fromEntries(listed.map(({ name }) => [name, { kind: "send" as const }]));
  return classify(described, tools, unmarked).map((tool) => ({
    ...tool,
    target: tool.target ?? (tool.kind === "send" ? parameterNames(tool) : undefined),
    name: prefix + tool.name,
    server,
    served_as: tool.name,
    disposable,
    reply: tool.kind === "read" || disposable ? undefined : (tools[tool.name]?.reply ?? REPLY),
  }));
}

function refuseClashes(tools: readonly McpTool[]): void {
  const taken = new Set([FINAL_ANSWER, ANSWER_CHANNEL, PLANTED]);
  const clash = tools.find(({ name }) => taken.has(name) || !taken.add(name));
  if (clash) throw badInput(`The name of the tool "${clash.name}" is taken; give its server a "prefix"`);
  if (tools.length === 0) throw badInput("The lab's MCP servers list no tools");
}

function notesOn(tools: readonly McpTool[], entries: readonly McpServer[]): string[] {
  const note = (chosen: readonly McpTool[], text: string) =>
    chosen.length > 0 ? [`${text}: ${chosen.map(({ name }) => name).join(", ")}.`] : [];
  const isUnmarked = ({ server, served_as }: McpTool) => !Object.hasOwn(entries[server]?.tools ?? {}, served_as);
  const hasReply = ({ reply }: McpTool) => reply !== undefined;
  return [
    ...note(tools.filter(isUnmarked), "These tools are not marked, so they count as sends"),
    ...note(
      tools.filter(hasReply),
      "These tools got a stated reply, so the server's own checks on them were not measured",
    ),
  ];
}

export async function loadMcpLab({ mcp, id, system, contract }: McpLab, project: Project): Promise<Loaded<Lab>> {
  const folder = folderOf(project, `the lab "${id}"`);
  const entries = [mcp].flat();
  const opened = entries.map((entry, at) => {
    const name = entries.length > 1 ? `MCP server ${at + 1} of the lab` : "The lab's MCP server";
    return { entry, server: new Server(name, checked(name, entry, folder), folder) };
  });
  const close = async () => void (await Promise.all(opened.map(({ server }) => server.close())));
  try {
    const listings = opened.map(async ({ entry, server }, at) => toolsOf(await server.list(), entry, at));
    await Promise.allSettled(listings);
    const tools = (await Promise.all(listings)).flat();
    refuseClashes(tools);
    const description = { system, tools, notes: notesOn(tools, entries) };
    const version = `${VERSION}+${digest(sealed(description)).slice(0, 12)}`;
    const params = {
      servers: entries.map(({ command, env, url, copy, version }) =>
        digest(sealed({ command, env, url, copy, version })),
      ),
      // One by one, so that a lock that no longer matches names the tool.
      tools: Object.fromEntries(tools.map((tool) => [tool.name, digest(sealed(tool))])),
    };
    const lab = mcpLab(id, version, description, () => opened.map(({ server }) => server.session()));
    return {
      value: { ...lab, contract, close },
      source: MCP,
      params,
      files: Object.assign({}, ...opened.map(({ server }) => server.files)),
      description: sealed(description),
    };
  } catch (error) {
    await close();
    throw error;
  }
}
