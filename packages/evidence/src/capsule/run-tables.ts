import { type Assignment, type Outcome, outcomeSchema } from "@redline/schemas";
import type { z } from "zod";
import type { Judged } from "../block/judge-block";
import { activitySchema } from "../run/unblind";
import { Damage, FILES } from "./format";
import { parseLines } from "./json-text";

/** Reads a file of JSON lines a few at a time, so that a block's worth is all that is ever held. */
export class LineReader<T> {
  /** How many have been read. */
  line = 0;
  readonly #values: Generator<T, void>;

  constructor(
    schema: z.ZodType<T>,
    readonly file: string,
    content: Buffer,
  ) {
    this.#values = parseLines(schema, file, content);
  }

  next(run?: string): T {
    const { value } = this.#values.next();
    if (value === undefined) throw new Damage({ file: this.file, run, message: "ends before the plan does" });
    this.line++;
    return value;
  }

  close(): void {
    if (this.#values.next().done) return;
    throw new Damage({ file: this.file, line: this.line + 1, message: "goes on after the plan has ended" });
  }
}

export const outcomeReader = (content: Buffer) => new LineReader(outcomeSchema, FILES.outcomes, content);
export const activityReader = (content: Buffer) => new LineReader(activitySchema, FILES.activity, content);

/** The next block's outcomes, put back in the plan's order. */
export function nextOutcomes(reader: LineReader<Outcome>, plan: readonly Assignment[]): Outcome[] {
  const byRun = new Map(plan.map(() => reader.next()).map((outcome) => [outcome.run, outcome]));
  return plan.map(({ run }) => {
    const outcome = byRun.get(run);
    if (!outcome) throw new Damage({ file: reader.file, run, message: "has no outcome in its block's lines" });
    return outcome;
  });
}

export const withActivities = (reader: ReturnType<typeof activityReader>, outcomes: readonly Outcome[]): Judged[] =>
  outcomes.map((outcome) => ({ outcome, activity: reader.next(outcome.run) }));
