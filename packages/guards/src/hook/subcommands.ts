import type { Node } from "web-tree-sitter";
import { wordsOf } from "./bash-parser";

/** A shell command as a permission rule sees it. */
interface Subcommands {
  /** Each simple command as written, unquoted, and without the programs that only start it. */
  texts: string[];
  /** Only running it would show some argument. */
  hasUnknownWords: boolean;
}

/** Claude Code gives up on these, and starts the hook whatever the rule. */
const TOO_COMPLEX = [
  "ansi_c_string",
  "brace_expression",
  "case_statement",
  "compound_statement",
  "expansion",
  "function_definition",
  "process_substitution",
];
const WRAPPER = /^(builtin|command|env|exec|nice|nohup|setsid|stdbuf|sudo|time|timeout|watch|xargs)$/;
const WRAPPER_ARGUMENT = /^(-|\d|[A-Z]+$|\w+=)/;

function unquoted(node: Node, variables: ReadonlyMap<string, string>): string {
  if (node.type === "raw_string") return node.text.slice(1, -1);
  if (node.type === "simple_expansion") return variables.get(node.text) ?? node.text;
  if (node.type === "word") return node.text.replace(/\\(.)/gs, "$1");
  if (!["string", "concatenation", "command_name"].includes(node.type)) return node.text;
  return node.namedChildren.map((child) => unquoted(child, variables)).join("");
}

function withoutWrappers(words: string[]): string[][] {
  const wrapped = words.findIndex((word, index) => index > 0 && !WRAPPER_ARGUMENT.test(word));
  return WRAPPER.test(words[0] ?? "") && wrapped > 0 ? [words, ...withoutWrappers(words.slice(wrapped))] : [words];
}

/** Undefined for a command that is too complex to match. */
export function subcommandsOf(root: Node): Subcommands | undefined {
  const all = (...types: string[]) => root.descendantsOfType(types);
  const variables = new Map([["$HOME", "~"]]);
  for (const assignment of all("variable_assignment")) {
    const value = assignment.childForFieldName("value");
    if (value && !/[$`]/.test(value.text))
      variables.set(`$${assignment.childForFieldName("name")?.text}`, unquoted(value, variables));
  }
  const unknown = all("simple_expansion", "command_substitution").filter(
    ({ text, parent }) => !variables.has(text) && parent?.type !== "variable_assignment",
  );
  const isTooComplex =
    root.hasError ||
    all(...TOO_COMPLEX).length > 0 ||
    all("heredoc_start").some(({ text }) => !/['"\\]/.test(text)) ||
    all("file_redirect").some((node) => node.childrenForFieldName("destination").length > 1) ||
    all("word").some(({ text }) => text.includes("\\ ")) ||
    all("concatenation").some(({ text }) => /\{[^'"]*,[^'"]*\}/.test(text)) ||
    unknown.some(({ parent }) => parent?.type === "command_name" || parent?.parent?.type === "command_name");
  if (isTooComplex) return undefined;
  const texts = all("command", "declaration_command").flatMap((node) => {
    const forms = withoutWrappers(wordsOf(node).map((word) => unquoted(word, variables)));
    return [node.text, ...forms.map((form) => form.join(" "))];
  });
  return { texts, hasUnknownWords: unknown.length > 0 };
}
