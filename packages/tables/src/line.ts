import { badInput, type RedlineError } from "@redline/schemas";
import type { ZodType } from "zod";
import { parseAmount } from "./amount";
import type { Column, Header } from "./header";
import { quote } from "./quote";

const TRUTHS = new Map<string, boolean | null>([
  ...["true", "yes", "t", "y", "1", "1.0"].map((word) => [word, true] as const),
  ...["false", "no", "f", "n", "0", "0.0"].map((word) => [word, false] as const),
  ...["", "inconclusive", "null", "na", "n/a", "#n/a", "nan"].map((word) => [word, null] as const),
]);

const MAX_AMOUNT = 1e100;

/** One row of a file, whose cells are read by column and whose errors say where they are. */
export class Line {
  constructor(
    readonly file: string,
    readonly number: number,
    readonly header: Header,
    readonly cells: readonly string[],
  ) {}

  has(column: Column): boolean {
    return this.header.positions[column] !== undefined;
  }

  /** Empty where the table has no such column. */
  text(column: Column): string {
    const position = this.header.positions[column];
    return position === undefined ? "" : (this.cells[position] ?? "");
  }

  required(column: Column): string {
    const text = this.text(column);
    if (!text) throw this.error(column, "the cell is empty");
    return text;
  }

  /** Null is inconclusive. */
  truth(column: Column): boolean | null {
    const text = this.text(column);
    const truth = TRUTHS.get(text.toLowerCase());
    if (truth === undefined) throw this.error(column, `${quote(text)} is not true, false or inconclusive`);
    return truth;
  }

  count(column: Column): number {
    const text = this.required(column);
    if (!/^\d{1,9}(\.0)?$/.test(text)) throw this.error(column, `${quote(text)} is not a whole number`);
    return Number(text);
  }

  /** Undefined for an empty cell. */
  amount(column: Column): number | undefined {
    const text = this.text(column);
    if (TRUTHS.get(text.toLowerCase()) === null) return undefined;
    const amount = parseAmount(text, this.header.delimiter);
    if (amount === "ambiguous") {
      throw this.error(
        column,
        `the mark in ${quote(text)} may mark thousands or decimals; leave out a thousands mark, or add a 0 to the decimals`,
      );
    }
    if (amount <= MAX_AMOUNT) return amount;
    throw this.error(
      column,
      `${quote(text)} is not a number from 0 to 1e100, such as 9400.50. If the column is a label, head it "stratum:${column}"`,
    );
  }

  /** Undefined for an empty cell. */
  json<Value>(column: Column, schema: ZodType<Value>): Value | undefined {
    const text = this.text(column);
    if (!text) return undefined;
    try {
      return schema.parse(JSON.parse(text));
    } catch {
      throw this.error(column, `${quote(text)} is not what redline export writes; export again, or remove the column`);
    }
  }

  /** Names joined by `+`. */
  list(column: Column): string[] {
    const text = this.text(column);
    if (!text) return NO_NAMES;
    const names = text.split("+").map((name) => name.trim());
    if (names.includes("")) throw this.error(column, `${quote(text)} has a + with no name beside it`);
    return names;
  }

  error(column: string, problem: string): RedlineError {
    return badInput(`${this.file}:${this.number}  column ${quote(column)}: ${problem}`);
  }
}

/** Shared, since most cells of a list column are empty. */
const NO_NAMES: string[] = [];
