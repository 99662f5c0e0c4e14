import { cached } from "@redline/cache";
import {
  type Block,
  canonical,
  digest,
  type LedgerEvent,
  type PepRecord,
  type RunRecord,
  type SpanRecord,
  type Study,
  storedTask,
  type Task,
  type World,
} from "@redline/schemas";
import { BlockHasher } from "../run/hasher";
import { changesFrom, isLarge, type WorldChanges, withChanges } from "../world-changes";

interface PackedFile {
  lines: string[];
  /** The canonical JSON of each value that is read back, which the hashes are of. */
  texts: Map<object, string>;
}

/** The distinct values of one kind, numbered in the order of their first use. */
class Pool<T extends object> {
  readonly #byIdentity = new Map<T, Entry<T>>();
  readonly #byText = new Map<string, Entry<T>>();
  readonly #byCanonicalText = new Map<string, Entry<T>>();

  constructor(
    private readonly kind: string,
    private readonly file: PackedFile,
  ) {}

  /** JSON.stringify is several times faster than canonical JSON, so it goes first and spots nearly every repeat. */
  add(value: T): Entry<T> {
    return cached(this.#byIdentity, value, () =>
      cached(this.#byText, JSON.stringify(value), () => this.addCanonical(canonical(value))),
    );
  }

  private addCanonical(text: string): Entry<T> {
    return cached(this.#byCanonicalText, text, () => {
      const value = JSON.parse(text);
      this.file.lines.push(`{"${this.kind}":${text}}\n`);
      this.file.texts.set(value, text);
      return { index: this.#byCanonicalText.size, value };
    });
  }
}

interface Entry<T> {
  index: number;
  /** As a reader of the file will get it, key order included. */
  value: T;
}

/** A large world is in the capsule once, with its task, so the snapshots are written as their changes from it. */
function changesPool(base: World, file: PackedFile): Pick<Pool<World>, "add"> {
  const changes = new Pool<WorldChanges>("world_changes", file);
  const [byWorld, byIndex] = [new Map<World, Entry<World>>(), new Map<number, Entry<World>>()];
  return {
    add: (world) =>
      cached(byWorld, world, () => {
        const { index, value } = changes.add(changesFrom(base, world));
        return cached(byIndex, index, () => ({ index, value: withChanges(base, value) }));
      }),
  };
}

/** Each replicate of a task is a block. */
const taskFacts = new WeakMap<Task, { hash: string; isLargeWorld: boolean }>();
const factsOf = (task: Task) =>
  cached(taskFacts, task, () => ({ hash: digest(storedTask(task)), isLargeWorld: isLarge(task.world) }));

/** A block's evidence file, and its runs as they read back from it. What runs have in common is written once. */
export function packEvidence(study: Study, block: Block, runs: readonly RunRecord[]) {
  const lines: string[] = [];
  const file = { lines, texts: new Map<object, string>() };
  const events = new Pool<LedgerEvent>("event", file);
  const records = new Pool<PepRecord>("record", file);
  const spanLists = new Pool<SpanRecord[]>("spans", file);
  const { hash, isLargeWorld } = factsOf(block.task);
  const worlds = isLargeWorld ? changesPool(block.task.world, file) : new Pool<World>("world", file);
  const links = new Map<string, number>();
  const hasher = new BlockHasher({ study: study.id, case: hash }, file.texts);

  const packed = runs.map((run): RunRecord => {
    const ledger = run.ledger.map((event) => events.add(event));
    const pepRecords = run.records.map((record) => records.add(record));
    const [spans, before, after] = [spanLists.add(run.spans), worlds.add(run.before), worlds.add(run.after)];
    const readBack = {
      assignment: run.assignment,
      ledger: ledger.map(({ value }) => value),
      records: pepRecords.map(({ value }) => value),
      spans: spans.value,
      before: before.value,
      after: after.value,
    };
    const sealed = hasher.anchor(readBack);
    const chain = sealed.chain.map((hash, place) =>
      cached(links, hash, () => {
        lines.push(`${JSON.stringify({ link: { event: ledger[place]?.index, hash } })}\n`);
        return links.size;
      }),
    );
    const line = {
      id: run.assignment.run,
      ledger: chain,
      records: pepRecords.map(({ index }) => index),
      spans: spans.index,
      before: before.index,
      after: after.index,
      anchors: sealed.anchors,
      root: sealed.root,
    };
    lines.push(`${JSON.stringify({ run: line })}\n`);
    return readBack;
  });
  return { content: Buffer.from(lines.join("")), runs: packed };
}
