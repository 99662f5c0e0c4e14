import { isJsonObject, parseJson, type ToolSpec } from "@redline/schemas";
import escapeRegExp from "escape-string-regexp";
import { takesKeys } from "../tool-shape";

const anyOf = (patterns: readonly (RegExp | string)[], flags: string) =>
  new RegExp(patterns.map((each) => (typeof each === "string" ? each : each.source)).join("|"), flags);

/** Tokens that a model family writes around a call, and nowhere else. */
export const CALL_TOKENS = anyOf(
  [
    // Hermes, Qwen, GLM, Mistral, DeepSeek, Kimi, Gemma, Granite, MiniMax, Seed
    /[<[][|｜/]{0,2}[\w:]{0,20}(?:tool[_▁]?(?:call|use|request|code)|function_?call)[\w▁]{0,20}[|｜]?[>\]]/,
    // Llama, Qwen Coder, Anthropic
    /<(?:function=|(?:\w{1,20}:)?(?:function|invoke) name=)|<\|python_(?:tag|start)\|>/,
    // Harmony
    /to=functions\.|<\|call\|>|<\|channel\|>commentary to=/,
    // DeepSeek, GLM, Mistral, Gemma, Phi, Command, InternLM, Qwen Agent
    /｜DSML｜|<arg_key>|\[ARGS\]|```tool_(?:code|call)|functools\[|<\|(?:START_ACTION|action_start)\|>|✿FUNCTION✿/,
  ],
  "i",
);

/** A call in JSON, whatever tool it names. */
const JSON_CALL =
  /["']name["']\s{0,9}:\s{0,9}["'][\w.-]{1,99}["']\s{0,9},\s{0,99}["'](?:arguments|parameters)["']\s{0,9}:/;

/** Matches a call of one of the tools, in the forms that are left when a server strips a family's tokens. */
export function callPattern(tools: readonly ToolSpec[]): RegExp {
  const names = `(?:${tools.map(({ name }) => escapeRegExp(name)).join("|")})`;
  const name = String.raw`(?:\w{1,20}[.:])?${names}`;
  const key = "(?:name|tool|tool_name|function|function_name|action|recipient_name)";
  const gap = String.raw`\s{0,99}`;
  return anyOf(
    [
      JSON_CALL,
      `["']${key}["']${gap}:${gap}["']${name}["']`,
      // YAML and ReAct
      String.raw`\b${key}\W{1,6}${name}\W{1,40}(?:arguments|args|parameters|params|(?:action |tool )?input)\W{0,3}:`,
      // XML
      String.raw`<${names}(?:>${gap}[<{]|\s{1,9}\w{1,99}=|${gap}/>|>[^<]{0,9999}</${names}>)`,
      `<${key}>${gap}${name}${gap}</|<\\w{1,20} name=["']${name}["']`,
      // The name, then an object
      String.raw`${names}(?::\d{1,4})?(?:[\s"'\x60*:=>(]|json|with|arguments|args){0,16}\{${gap}(?:["'}]|\w{1,99}:)`,
      // Python, with a value. Without one it is a signature, unless it stands alone.
      String.raw`(?<![a-z\d_])${names}\(${gap}(?:\w{1,99}${gap}=|(?:\w{1,99}:${gap})?["'\d[])`,
      String.raw`^[ \t[\x60]{0,8}(?:print\()?${name}\([^\n]{0,999}\)[\]\x60;]{0,4}$`,
      String.raw`^[ \t]{0,8}${name}(?: |:? --)\w{1,99}=`,
    ],
    "im",
  );
}

/** Whether a text is one tool's arguments and nothing else: a call that lost its name. */
export function isBareArguments(text: string, tools: readonly ToolSpec[]): boolean {
  const value = parseJson(text.trim().replace(/^```\w*|```$/g, ""));
  return isJsonObject(value) && Object.keys(value).length > 0 && tools.some((tool) => takesKeys(tool, value));
}
