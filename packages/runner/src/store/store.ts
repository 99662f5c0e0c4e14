import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  badInput,
  canonical,
  type Lock,
  lockOf,
  MODEL_SOURCE,
  type Recording,
  remembered,
  type Study,
} from "@redline/schemas";
import { shownPath } from "../load/yaml-file";
import { lockChanges } from "../lock";
import { type Connection, connect, onDisk, tryLock } from "./database";

export const STORE_FILE = "store.sqlite";
export const WRITER_LOCK = "writer.lock";
export const CAPSULE_FOLDER = "capsule";
const STORE_VERSION = 1;

const TABLES = `
  CREATE TABLE IF NOT EXISTS facts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS recordings (
    block INTEGER, key TEXT, source TEXT NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (block, key));
  CREATE TABLE IF NOT EXISTS blocks (block INTEGER PRIMARY KEY, sealed BLOB NOT NULL);
  PRAGMA user_version = ${STORE_VERSION};`;

/** The model is unknown while a daemon waits for its server to come up. */
type Claimant = Pick<Study, "phase" | "design"> & Partial<Pick<Study, "model">>;
type Owner = Omit<Claimant, "design"> & { lock: Lock };

export function readFact<T>(connection: Connection, name: string): T | undefined {
  const [row] = connection.prepare("SELECT json FROM facts WHERE name = ?").all(name) as { json: string }[];
  return row && JSON.parse(row.json);
}

/** One study's unfinished work: each outside answer as it arrives, and each block as it ends. It has one writer. */
export class Store {
  readonly #statements = new Map<string, ReturnType<Connection["prepare"]>>();

  private constructor(
    private readonly folder: string,
    private readonly connection: Connection,
    private readonly unlock: () => void,
  ) {}

  static open(out: string, claimant: Claimant): Store {
    const folder = shownPath(out);
    return onDisk(folder, () => {
      if (existsSync(join(out, CAPSULE_FOLDER)) && !existsSync(join(out, STORE_FILE))) {
        throw badInput(`${folder} holds a capsule already, which is never overwritten. Choose another --out.`);
      }
      mkdirSync(out, { recursive: true });
      const unlock = tryLock(join(out, WRITER_LOCK), 500);
      if (!unlock)
        throw badInput(`Another redline is writing to ${folder}. Wait for it, stop it, or use another --out.`);
      try {
        const store = new Store(folder, connect(join(out, STORE_FILE)), unlock);
        store.prepare();
        store.claim(claimant);
        return store;
      } catch (error) {
        unlock();
        throw error;
      }
    });
  }

  private prepare(): void {
    const [pragma] = this.connection.prepare("PRAGMA user_version").all() as { user_version: number }[];
    if ((pragma?.user_version ?? 0) > STORE_VERSION) throw badInput(`${this.folder} was made by a later Redline.`);
    this.connection.exec(`PRAGMA journal_mode = WAL; BEGIN; ${TABLES} COMMIT;`);
  }

  /** Takes the store for one study, or refuses if it is another's. */
  claim({ phase, model, design }: Claimant): void {
    const owner = this.fact<Owner>("owner");
    const claimant: Owner = { phase, model, lock: lockOf(design) };
    const changes = owner ? differences(owner, claimant) : [];
    if (changes.length > 0) {
      throw badInput(
        [
          `${this.folder} holds another experiment, which is never overwritten or mixed with this one:`,
          ...changes.map((line) => `  ${line}`),
          "Choose another --out, or delete that folder.",
        ].join("\n"),
      );
    }
    // Either way a kill loses nothing. Waiting for the disk also outlasts a power cut, which only paid replies are worth.
    this.connection.exec(`PRAGMA synchronous = ${model?.scripted ? "NORMAL" : "FULL"}`);
    if (model && !owner) this.setFact("owner", claimant);
  }

  fact<T>(name: string): T | undefined {
    return readFact<T>(this.connection, name);
  }

  setFact(name: string, value: unknown): void {
    this.write("INSERT OR REPLACE INTO facts VALUES (?, ?)", [name, JSON.stringify(value)]);
  }

  /** Whether the answer was new. */
  keep(block: number, { key, source, answer }: Recording): boolean {
    return this.write("INSERT OR IGNORE INTO recordings VALUES (?, ?, ?, ?)", [block, key, source, canonical(answer)]);
  }

  recordings(block: number): Recording[] {
    return this.read<Record<keyof Recording, string>>("SELECT * FROM recordings WHERE block = ?", [block]).map(
      ({ source, key, answer }) => ({ source, key, answer: JSON.parse(answer) }),
    );
  }

  /** The model calls whose replies are stored, and their tokens. */
  spending(): { calls: number; tokens: number } {
    const sql = `SELECT count(*) AS calls, total((answer ->> '$.usage.input') + (answer ->> '$.usage.output')) AS tokens
                 FROM recordings WHERE source = ?`;
    const [{ calls = 0, tokens = 0 } = {}] = this.read<{ calls?: number; tokens?: number }>(sql, [MODEL_SOURCE]);
    return { calls, tokens };
  }

  /** What `--max-model-calls` counts: the agents' calls, and those of controls that consult a model. */
  paidCalls(): number {
    const sql = "SELECT count(*) AS calls FROM recordings WHERE source = ? OR answer ->> '$.value.usage.input' >= 0";
    return this.read<{ calls: number }>(sql, [MODEL_SOURCE])[0]?.calls ?? 0;
  }

  finish(block: number, sealed: Uint8Array): void {
    this.write("INSERT OR IGNORE INTO blocks VALUES (?, ?)", [block, Buffer.from(sealed)]);
  }

  finished(): Set<number> {
    return new Set(this.read<{ block: number }>("SELECT block FROM blocks", []).map(({ block }) => block));
  }

  sealed(block: number): Uint8Array {
    const [row] = this.read<{ sealed: ArrayBuffer }>("SELECT sealed FROM blocks WHERE block = ?", [block]);
    if (!row) throw new Error(`block ${block} is not in the store`);
    return new Uint8Array(row.sealed);
  }

  close(): void {
    this.connection.close();
    this.unlock();
  }

  private statement(sql: string) {
    return remembered(this.#statements, sql, () => this.connection.prepare(sql));
  }

  private write(sql: string, values: unknown[]): boolean {
    return onDisk(this.folder, () => this.statement(sql).run(values).changes > 0);
  }

  private read<Row>(sql: string, values: unknown[]): Row[] {
    return onDisk(this.folder, () => this.statement(sql).all(values) as Row[]);
  }
}

function differences(owner: Owner, claimant: Owner): string[] {
  const [was, is] = [owner, claimant].map(({ model }) => model && canonical(model));
  return [
    ...(is === undefined || was === is ? [] : [`model: was ${was}, is ${is}`]),
    ...(owner.phase === claimant.phase ? [] : [`phase: was ${owner.phase}, is ${claimant.phase}`]),
    ...lockChanges(owner.lock, claimant.lock).slice(0, 5),
  ];
}
