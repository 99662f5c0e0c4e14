import { cached } from "@redline/cache";
import type { Line } from "./line";
import { quote } from "./quote";

/** What is left of a name without its letter case, width, spacing, invisible characters and final full stop. */
const fold = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cc}\p{Cf}]+|\.$/gu, "");

/** Refuses two spellings of one name in a column: taken as two names, they would split a case or invent a control. */
export class Spellings {
  private readonly byColumn = new Map<string, Map<string, { name: string; row: number }>>();

  check(line: Line, column: string, name: string): void {
    const known = cached(this.byColumn, column, () => new Map());
    const first = cached(known, fold(name), () => ({ name, row: line.number }));
    if (first.name === name) return;
    throw line.error(column, `${quote(name)} is ${quote(first.name)} in row ${first.row}; spell it one way`);
  }
}
