import { readFileSync, statSync } from "node:fs";
import { relative } from "node:path";
import { parseYaml } from "@redline/evidence";
import { badInput, type Locate, messageOf, parseWith } from "@redline/schemas";
import { type Document, isMap, isNode, isScalar, LineCounter, visit } from "yaml";
import type { z } from "zod";

const MAX_FILE_BYTES = 16 * 2 ** 20;

export interface Located<T> {
  value: T;
  locate: Locate;
}

/** A path as the user would type it from here. */
export function shownPath(file: string): string {
  const near = relative(process.cwd(), file);
  return near.startsWith("..") ? file : near || ".";
}

function parsed(file: string, text: string) {
  const lineCounter = new LineCounter();
  const document = parseYaml(text, { lineCounter, merge: true });
  const at = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return `${shownPath(file)}:${line}:${col}`;
  };
  return { document, at };
}

function dataIn(file: string, text: string): unknown {
  const { document, at } = parsed(file, text);
  const [flaw] = [...document.errors, ...document.warnings];
  if (flaw) throw badInput(`${at(flaw.pos[0])}  ${flaw.message}`);
  refuseAlteredNumbers(document, at);
  try {
    return document.toJS();
  } catch (error) {
    throw badInput(`${at(0)}  ${messageOf(error)}`);
  }
}

/** Reads a YAML (or JSON) file against a schema. Every complaint names the line. */
export function readYaml<T>(file: string, schema: z.ZodType<T>): Located<T> {
  const text = readText(file);
  // A document is many times the size of its text, so it is parsed again for the few files that are asked for a line.
  let source: ReturnType<typeof parsed> | undefined;
  const locate: Locate = (path) => {
    source ??= parsed(file, text);
    return source.at(offsetOf(source.document, path));
  };
  return { value: parseWith(schema, dataIn(file, text), locate), locate };
}

export function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw badInput(`${shownPath(file)}  ${stats ? "is not a file" : "no such file"}`);
  if (stats.size > MAX_FILE_BYTES) throw badInput(`${shownPath(file)}  is larger than the limit of 16 MiB`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw badInput(`${shownPath(file)}  cannot be read as UTF-8 text: ${messageOf(error)}`);
  }
}

/** An unquoted `0042` or a 20-digit account number would silently become another value. */
function refuseAlteredNumbers(document: Document, at: (offset: number) => string): void {
  visit(document, {
    Scalar(_, { value, source = "", range }) {
      if (typeof value === "number" && /^\+?\d+$/.test(source) && String(value) !== source) {
        throw badInput(`${at(range?.[0] ?? 0)}  ${source} would be read as the number ${value}; put it in quotes`);
      }
    },
  });
}

/** Where a path's key stands, or the nearest enclosing value when it is not in the file. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && String(key.value) === String(path.at(-1)))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}
