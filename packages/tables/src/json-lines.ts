import { cached } from "@redline/cache";
import { badInput, isJsonObject, type Json, NO_CONTROLS } from "@redline/schemas";
import { type Header, parseHeader } from "./header";
import { Line } from "./line";

const NEWLINE = 0x0a;

export function readJsonLines(file: string, bytes: Buffer, take: (line: Line) => void): void {
  const headers = new Map<string, Header>();
  let start = 0;
  for (let number = 1; start < bytes.length; number++) {
    const next = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const text = bytes.toString("utf8", start, next).trim();
    start = next;
    if (!text) continue;
    const record = parseObject(text);
    if (!record) throw badInput(`${file}:${number}  not a JSON object; JSON Lines holds one whole object on each line`);
    const keys = Object.keys(record);
    const header = cached(headers, keys.join("\0"), () => parseHeader(keys, `${file}:${number}`));
    const cells = Object.values(record).map((value, position) => cellOf(value, position === header.positions.controls));
    take(new Line(file, number, header, cells));
  }
}

/** Undefined for text that is not one JSON object. */
export function parseObject(text: string) {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A value as CSV would hold it, so that both formats share one set of rules. */
function cellOf(value: Json, isControls: boolean): string {
  if (typeof value !== "object") return String(value).trim().toWellFormed();
  if (value === null) return "";
  if (!Array.isArray(value) || value.some((item) => typeof item === "object")) return "[nested]";
  return value.join("+").toWellFormed() || (isControls ? NO_CONTROLS : "");
}
