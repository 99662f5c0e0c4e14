/** What makes a spreadsheet read a cell as a formula, after any apostrophes that an earlier guard put there. */
const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** A leading apostrophe keeps a cell text. Doubling one that is already there makes this reversible. */
export const guardFormula = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);

export const unguardFormula = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell);
