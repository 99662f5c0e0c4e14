import { xmlText } from "../escape";
import type { ReportInput } from "../input";
import { renderTerminal } from "../terminal";

export async function renderHtml(input: ReportInput): Promise<string> {
  return `<!doctype html><meta charset="utf-8"><title>${xmlText(input.title)}</title><pre>${xmlText(renderTerminal(input))}</pre>\n`;
}
