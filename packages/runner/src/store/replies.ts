import { refuseOtherServed } from "@redline/models";
import { type Block, MODEL_SOURCE, type Recording, type Reply } from "@redline/schemas";
import type { Sql } from "./sql";
import { columnsOf, INSERT_RECORDING, isKept, type RecordingRow, recordingOf } from "./tables";

/** A model's reply that need not be paid for again. */
export interface StoredReply {
  recording: Recording;
  /** Whether it was paid for outside this folder. */
  imported?: boolean;
}

/** One that an earlier study paid for. */
export interface EarlierReply extends StoredReply {
  task: string;
  /** Of the capsule that it came from; null where that study was never sealed. */
  root: string | null;
}

export interface Spending {
  model_calls: number;
  input_tokens: number;
  output_tokens: number;
}

type EarlierRow = RecordingRow & Pick<EarlierReply, "task" | "root"> & { imported: number };
const earlierOf = ({ task, root, imported, ...row }: EarlierRow): EarlierReply => ({
  recording: recordingOf(row),
  task,
  root,
  imported: imported === 1,
});

/** The name that the agent's model gave itself in a reply. */
export const servedIn = ({ role, answer }: Recording) => (role === "agent" ? (answer as Reply).served : undefined);

export const SENT_FACT = "sent";

/** The model replies in a store. */
export class Replies {
  /** Of several models behind one name, the one whose replies are reused until this study has paid for one. */
  preferred: string | undefined;
  #paidServed: string | undefined;
  #hasEarlier: boolean | undefined;

  constructor(
    private readonly sql: Sql,
    private readonly mayReuse: boolean,
  ) {}

  /** Whether it was worth keeping, and new. */
  keep(block: number, recording: Recording): boolean {
    if (!isKept(recording)) return false;
    this.refuseOtherModel(recording);
    if (!recording.role) this.sql.write("DELETE FROM recordings WHERE block = ? AND key = ?", block, recording.key);
    return this.sql.write(INSERT_RECORDING, block, ...columnsOf(recording));
  }

  refuseOtherModel(recording: Recording): void {
    const served = servedIn(recording);
    if (served) refuseOtherServed(this.paidServed(), served);
  }

  find(block: Block, key: string): StoredReply | EarlierReply | undefined {
    const [paid] = this.sql.read<RecordingRow>(
      "SELECT * FROM recordings WHERE block = ? AND key = ?",
      block.index,
      key,
    );
    if (paid) return { recording: recordingOf(paid) };
    if (!this.mayReuse || !this.hasEarlier()) return undefined;
    // Two tasks may have got different replies to one request, and each must go on as it did.
    const sql = "SELECT * FROM earlier WHERE key = ? ORDER BY task = ? DESC, rowid DESC";
    return this.ofSameModel(this.sql.read<EarlierRow>(sql, key, block.task.id))[0];
  }

  /** Oldest first. */
  earlier(): EarlierReply[] {
    const hasTable = this.sql.read("SELECT name FROM sqlite_master WHERE name = 'earlier'").length > 0;
    if (!hasTable || !this.mayReuse) return [];
    return this.ofSameModel(this.sql.read<EarlierRow>("SELECT * FROM earlier ORDER BY rowid"));
  }

  addEarlier(replies: Iterable<EarlierReply>): void {
    this.#hasEarlier = undefined;
    for (const { task, recording, root, imported } of replies) {
      const row = [task, ...columnsOf(recording), root, imported ? 1 : 0];
      this.sql.write("INSERT OR REPLACE INTO earlier VALUES (?, ?, ?, ?, ?, ?, ?)", ...row);
    }
  }

  /** Drops what a side model said before it changed. */
  forget(source: string): void {
    this.sql.atomically(() => {
      this.sql.setFact(SENT_FACT, this.sent);
      for (const table of ["recordings", "earlier"]) this.sql.write(`DELETE FROM ${table} WHERE source = ?`, source);
    });
  }

  hasEarlier(): boolean {
    this.#hasEarlier ??= this.sql.read("SELECT 1 FROM earlier LIMIT 1").length > 0;
    return this.#hasEarlier;
  }

  hasSideReplies(): boolean {
    const sql = "SELECT 1 FROM recordings WHERE role != 'agent' UNION ALL SELECT 1 FROM earlier WHERE role != 'agent'";
    return this.sql.read(`${sql} LIMIT 1`).length > 0;
  }

  /** On the agent's model. */
  spending(): Spending {
    const sql = `SELECT count(*) AS model_calls, total(answer ->> '$.usage.input') AS input_tokens,
                 total(answer ->> '$.usage.output') AS output_tokens FROM recordings WHERE source = ?`;
    return this.sql.read<Spending>(sql, MODEL_SOURCE)[0] as Spending;
  }

  /** What `--max-model-calls` counts: the calls of models in every role, also those whose replies never came. */
  get sent(): number {
    const stored = this.sql.read<{ calls: number }>("SELECT count(role) AS calls FROM recordings")[0]?.calls ?? 0;
    return Math.max(stored, this.sql.fact<number>(SENT_FACT) ?? 0);
  }

  set sent(calls: number) {
    this.sql.setFact(SENT_FACT, calls);
  }

  private paidServed(): string | undefined {
    const sql = "SELECT answer ->> '$.served' AS served FROM recordings WHERE source = ? AND served NOT NULL LIMIT 1";
    this.#paidServed ??= this.sql.read<{ served: string }>(sql, MODEL_SOURCE)[0]?.served;
    return this.#paidServed;
  }

  private ofSameModel(rows: readonly EarlierRow[]): EarlierReply[] {
    return rows.map(earlierOf).filter(({ recording }) => {
      const served = servedIn(recording);
      return served === undefined || served === (this.paidServed() ?? this.preferred ?? served);
    });
  }
}
