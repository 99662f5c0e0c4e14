import { badInput } from "@redline/schemas";
import type { Command } from "commander";
import type { McpFlags } from "../mcp-project";
import { note, print, printJson } from "../output";
import { shellPath } from "../shell-words";

const NEXT = [
  "redline validate",
  "redline lock protocol.yaml",
  "redline run --out redline-out/first",
  "redline gate redline-out/first/capsule",
];

export function register(program: Command): void {
  program
    .command("init")
    .description("start a project: a protocol with a lab, two cases, a custom control and a CI workflow")
    .argument("<dir>", "a new or existing folder; no file in it is overwritten")
    .option("--mcp <server...>", "make your MCP server the lab: its URL, or its command in quotes")
    .option("--env <name...>", "with --mcp: variables that the command gets")
    .option("--header <line...>", "with --mcp: such as 'Authorization: Bearer $TOKEN'")
    .option("--json", "print one JSON document")
    .action(async (dir: string, { mcp, json, ...flags }: Partial<McpFlags> & { json?: boolean }) => {
      if (!mcp && (flags.env || flags.header)) throw badInput("--env and --header go with --mcp");
      const own = mcp && (await (await import("../mcp-project")).mcpProject(dir, { mcp, ...flags }));
      const [{ createProject }, { shipped }] = await Promise.all([
        import("../new-project"),
        import("redline/reference"),
      ]);
      const { files, kept } = createProject(dir, shipped("templates"), own?.files);
      const next = [`cd ${shellPath(dir)}`, ...NEXT];
      if (json) return printJson({ files, kept, first: own?.first, next });
      if (kept.length > 0) note(`Left ${kept.join(", ")} as it was; add redline-out/ to it.`);
      const listed = (lines: string[]) => lines.map((line) => `  ${line}`).join("\n");
      const first = own ? `First:\n${listed(own.first)}\n\n` : "";
      print(`Created:\n${listed(files)}\n\n${first}Next:\n${listed(next)}`);
    });
}
