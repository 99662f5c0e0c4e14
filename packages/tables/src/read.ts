import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { badInput, messageOf } from "@redline/schemas";
import { Collector } from "./collector";
import { readCsv } from "./csv";
import { readJsonLines } from "./json-lines";
import type { OutcomeTable } from "./table";

const MAX_MEGABYTES = 1024;
const BYTE_ORDER_MARK = Buffer.from("\uFEFF");

/** Reads an outcome table, in CSV or JSON Lines. One that holds several models needs `model` to choose. */
export async function readTable(file: string, { model }: { model?: string } = {}): Promise<OutcomeTable> {
  const bytes = readUtf8(file);
  const collector = new Collector(file, model);
  const opening = bytes.toString("utf8", 0, 4096);
  const read = /^\s*(\[\s*)?\{/.test(opening) ? readJsonLines : readCsv;
  await read(file, bytes, (line) => collector.add(line));
  return collector.finish();
}

/** Without its byte-order mark. */
export function readUtf8(file: string): Buffer {
  let bytes: Buffer | undefined;
  try {
    if (statSync(file).size <= MAX_MEGABYTES * 2 ** 20) bytes = readFileSync(file);
  } catch (error) {
    throw badInput(`${file}  cannot be read: ${messageOf(error)}`);
  }
  if (!bytes) throw badInput(`${file}  is over the limit of ${MAX_MEGABYTES} MB`);
  if (!isUtf8(bytes)) throw badInput(`${file}  is not UTF-8 text; save it as UTF-8 ("CSV UTF-8" in a spreadsheet)`);
  return bytes.subarray(0, 3).equals(BYTE_ORDER_MARK) ? bytes.subarray(3) : bytes;
}
