import { posix } from "node:path";
import { badInput } from "@redline/schemas";
import escapeRegExp from "escape-string-regexp";
import ignore from "ignore";
import { bashParser } from "./bash-parser";
import { foldersOf, type HostCall } from "./host-call";
import type { HookEntry } from "./settings";
import { subcommandsOf } from "./subcommands";

export type CallTest = (call: HostCall) => boolean;

function toolNameTest(matcher = ""): (name: string) => boolean {
  if (matcher === "" || matcher === "*") return () => true;
  if (/^[\w|, -]+$/.test(matcher)) return (name) => matcher.split(/[|,]/).some((each) => each.trim() === name);
  try {
    const pattern = new RegExp(matcher);
    return (name) => pattern.test(name);
  } catch {
    throw badInput(`the matcher ${JSON.stringify(matcher)} is not a regular expression`);
  }
}

/** `*` is any text, and a last word that is `*` may be absent. */
function wildcard(pattern: string): RegExp {
  const source = pattern.split(/\*+/).map(escapeRegExp).join(".*");
  return new RegExp(`^${/^[^*]* \*$/.test(pattern) ? `${source.slice(0, -3)}( .*)?` : source}$`, "s");
}

/** A path is tried as text, and as in a .gitignore at the root, the home or the project. */
function pathTest(pattern: string): CallTest {
  const [, anchor = "", rest = ""] = /^(\/\/|~\/|\.?\/)?(.*)$/s.exec(pattern) ?? [];
  const rules = ignore().add(anchor === "" || anchor === "./" ? rest : `/${rest}`);
  const asText = wildcard(pattern);
  return (call) => {
    const { cwd, home } = foldersOf(call);
    const path = String(call.tool_input.file_path);
    const name = posix.relative({ "//": "/", "~/": home }[anchor] ?? cwd, path);
    return asText.test(path) || (ignore.isPathValid(name) && rules.ignores(name));
  };
}

async function commandTest(pattern: string): Promise<CallTest> {
  const parse = await bashParser();
  const spelt = pattern.replace(/:\*$/, " *");
  const asText = wildcard(spelt);
  const isNameOnly = /^[^\s*]+ ?\*$/.test(spelt);
  return ({ tool_input }) => {
    const found = parse(String(tool_input.command), subcommandsOf);
    return !found || (found.hasUnknownWords && !isNameOnly) || found.texts.some((each) => asText.test(each));
  };
}

/** `if` holds one permission rule, such as `Bash(git push *)`. */
async function ruleTest(rule: string | undefined): Promise<CallTest> {
  if (!rule) return () => true;
  const [, tool = rule, pattern = ""] = /^([^(]+)\((.*)\)$/s.exec(rule) ?? [];
  let test: CallTest = () => true;
  if (pattern !== "" && pattern !== "*") {
    if (tool === "WebFetch" || tool.startsWith("mcp__"))
      throw badInput(`\`if\` is ${JSON.stringify(rule)}; a pattern can be measured for Bash, Read, Write and Edit`);
    test = tool === "Bash" ? await commandTest(pattern) : pathTest(pattern);
  }
  return (call) => call.tool_name === tool && test(call);
}

/** Whether Claude Code would start this hook for a call. */
export async function callTest(entry: HookEntry): Promise<CallTest> {
  const matchesName = toolNameTest(entry.matcher);
  const matchesRule = await ruleTest(entry.if);
  return (call) => matchesName(call.tool_name) && matchesRule(call);
}
