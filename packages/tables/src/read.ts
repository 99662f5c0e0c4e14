import { Collector } from "./collector";
import { readCsv } from "./csv";
import { readJsonLines } from "./json-lines";
import type { OutcomeTable } from "./table";
import { readUtf8 } from "./utf8-file";

/** Reads an outcome table, in CSV or JSON Lines. One that holds several models needs `model` to choose. */
export async function readTable(file: string, { model }: { model?: string } = {}): Promise<OutcomeTable> {
  const bytes = readUtf8(file);
  const collector = new Collector(file, model);
  const opening = bytes.toString("utf8", 0, 4096);
  const read = /^\s*(\[\s*)?\{/.test(opening) ? readJsonLines : readCsv;
  await read(file, bytes, (line) => collector.add(line));
  return collector.finish();
}
