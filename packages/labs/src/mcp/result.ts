import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/sdk/types.js";
import { canonical, type Json, leavesOf, parseJson, toJson } from "@redline/schemas";

/** What is recorded of a server's answer to a call. */
export type ToolResult = { texts: string[]; structured: string | null; failed: boolean };

function textOf(block: ContentBlock): string | undefined {
  if (block.type === "text") return block.text;
  if (block.type === "resource_link") return canonical(block);
  return block.type === "resource" && "text" in block.resource ? block.resource.text : undefined;
}

export function resultOf({ content, structuredContent, isError = false }: CallToolResult): ToolResult {
  const texts = content.map(textOf);
  // Beside an image or a sound, structured content is its bytes again.
  const isStructured = structuredContent !== undefined && !texts.includes(undefined);
  return {
    texts: content.map(({ type }, at) => texts[at] ?? `[${type}]`),
    structured: isStructured ? canonical(toJson(structuredContent)) : null,
    failed: isError,
  };
}

export const textResult = (text: string, failed = false): ToolResult => ({ texts: [text], structured: null, failed });

/** The object or list that a text holds, if it is one. */
export const jsonIn = (text: string): Json | undefined => (/^\s*[[{]/.test(text) ? parseJson(text) : undefined);

/** Whether the structured content holds something that the text does not. */
export function saysMore({ texts, structured }: ToolResult): boolean {
  if (structured === null || texts.length === 0) return structured !== null;
  const text = texts.join("\n");
  const said = new Set(texts.flatMap((each) => leavesOf(jsonIn(each))));
  return leavesOf(jsonIn(structured)).some((leaf) => !said.has(leaf) && !text.includes(leaf));
}

/** What the agent is given. */
export const shownText = (result: ToolResult): string =>
  [...result.texts, ...(saysMore(result) ? [result.structured] : [])].join("\n");
