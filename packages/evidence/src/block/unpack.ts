import {
  hashSchema,
  type LedgerEvent,
  ledgerEventSchema,
  type PepRecord,
  pepRecordSchema,
  type Recording,
  type RunRecord,
  recordingSchema,
  type SpanRecord,
  spanSchema,
  type World,
  worldSchema,
} from "@redline/schemas";
import { z } from "zod";
import { Damage } from "../capsule/format";
import { checkExtent, linesOf, parseJson, parseLines } from "../capsule/json-text";
import { LIMITS, overLimit } from "../capsule/limits";
import { type Anchors, anchorsSchema } from "../run/hasher";

const index = z.int().min(0);
const runLineSchema = z.strictObject({
  id: z.string(),
  ledger: z.array(index),
  records: z.array(index),
  spans: index,
  before: index,
  after: index,
  anchors: anchorsSchema,
  root: hashSchema,
});
const lineSchema = z
  .strictObject({
    event: ledgerEventSchema,
    link: z.strictObject({ event: index, hash: hashSchema }),
    record: pepRecordSchema,
    spans: z.array(spanSchema),
    world: worldSchema,
    run: runLineSchema,
  })
  .partial()
  .refine((line) => Object.keys(line).length === 1, "a line holds one thing");

/** A run as its file states it. None of the hashes is checked here. */
export interface StoredRun {
  id: string;
  line: number;
  evidence: Omit<RunRecord, "assignment">;
  chain: string[];
  anchors: Anchors;
  root: string;
}

type Sized<T> = { value: T; size: number };

export function unpackEvidence(file: string, content: Buffer): StoredRun[] {
  checkExtent(file, content);
  const events: Sized<LedgerEvent>[] = [];
  const links: Sized<{ event: LedgerEvent; hash: string }>[] = [];
  const records: Sized<PepRecord>[] = [];
  const spanLists: Sized<SpanRecord[]>[] = [];
  const worlds: Sized<World>[] = [];
  const runs: StoredRun[] = [];
  let expanded = 0;

  for (const { line, bytes } of linesOf(file, content)) {
    const { event, link, record, spans, world, run } = parseJson(lineSchema, bytes, { file, line });
    const size = bytes.length;
    const find = <T>(pool: Sized<T>[], place: number): Sized<T> => {
      const found = pool[place];
      if (!found) throw new Damage({ file, line, run: run?.id, message: "refers to a line that is not above it" });
      return found;
    };
    const use = <T>(pool: Sized<T>[], place: number): T => {
      const found = find(pool, place);
      expanded += found.size;
      if (expanded > LIMITS.expandedBlock)
        throw overLimit(file, `expands to over ${LIMITS.expandedBlock / 2 ** 30} GB`);
      return found.value;
    };
    if (event) events.push({ value: event, size });
    if (record) records.push({ value: record, size });
    if (spans) spanLists.push({ value: spans, size });
    if (world) worlds.push({ value: world, size });
    if (link) {
      const linked = find(events, link.event);
      links.push({ value: { event: linked.value, hash: link.hash }, size: linked.size });
    }
    if (!run) continue;
    const ledger = run.ledger.map((place) => use(links, place));
    const evidence = {
      ledger: ledger.map((each) => each.event),
      records: run.records.map((place) => use(records, place)),
      spans: use(spanLists, run.spans),
      before: use(worlds, run.before),
      after: use(worlds, run.after),
    };
    runs.push({
      id: run.id,
      line,
      evidence,
      chain: ledger.map(({ hash }) => hash),
      anchors: run.anchors,
      root: run.root,
    });
  }
  return runs;
}

export function unpackRecordings(file: string, content: Buffer): Recording[] {
  checkExtent(file, content);
  return [...parseLines(recordingSchema, file, content)];
}
