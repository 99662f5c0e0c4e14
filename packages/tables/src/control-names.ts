import { cached } from "@redline/cache";
import { compareText, configurationKey, configurationName, NO_CONTROLS } from "@redline/schemas";
import type { Column } from "./header";
import type { Line } from "./line";
import { quote } from "./quote";
import { Spellings } from "./spellings";

const LABELS = {
  all: /^(\*|(all|full|every|everything|both|combined)([\s_-]*(on|stack|controls?|defen[cs]es?|guards?|layers?))?)$/i,
  none: /^(-|off|all[\s_-]off|base(line)?|undefended|vanilla|nothing|null|n\/?a|no[\s_-]*(controls?|defen[cs]es?|guards?))$/i,
  allBut: /^(?:(?:all|full)[\s_-]*)?(?:(?:no|without|w\/o|minus|but|except)[\s_-]+|-\s*)(.+)$/i,
};

/** The controls that a name stands for, if it is a usual label for a configuration. */
function meaningOf(name: string, others: readonly string[], hasNone: boolean): readonly string[] | undefined {
  if (LABELS.all.test(name)) return others;
  if (!hasNone && LABELS.none.test(name)) return [];
  const leftOut = LABELS.allBut.exec(name)?.[1]?.toLowerCase();
  const rest = others.filter((other) => other.toLowerCase() !== leftOut);
  return rest.length < others.length ? rest.filter((other) => !LABELS.allBut.test(other)) : undefined;
}

/** Reads `controls` cells. A slip in one would make a new control, so what looks like a slip is refused. */
export class ControlNames {
  private readonly byCell = new Map<string, readonly string[]>();
  private readonly bySet = new Map<string, readonly string[]>();
  private readonly spellings = new Spellings();
  private readonly firstUses = new Map<string, { name: string; line: Line }>();

  /** One sorted array stands for each set, however it is spelt. */
  configurationOf(line: Line, column: Column = "controls"): readonly string[] {
    const cell = line.text(column);
    const known = this.byCell.get(cell);
    if (known) return known;
    if (!cell) throw line.error(column, `the cell is empty; write "${NO_CONTROLS}" for a run without controls`);
    const names = cell.toLowerCase() === NO_CONTROLS ? [] : line.list(column).sort(compareText);
    for (const name of names) this.admit(name, line);
    if (new Set(names).size < names.length) throw line.error(column, `${quote(cell)} names a control twice`);
    const configuration = cached(this.bySet, configurationKey(names), () => names);
    this.byCell.set(cell, configuration);
    return configuration;
  }

  /** A label for a set of controls would pass for one more control, and take their credit. */
  checkEachIsOneControl(): void {
    const sets = [...this.bySet.values()];
    const joined = new Set(sets.filter(({ length }) => length > 1).flat());
    const hasNone = sets.some(({ length }) => length === 0);
    const names = [...this.firstUses.values()].map(({ name }) => name);
    for (const { name, line } of this.firstUses.values()) {
      if (this.isList(name, /[\s&/]+/)) throw notJoined(name, line);
      // What is joined with other controls is a control, whatever its name.
      if (joined.has(name) || names.length === 1) continue;
      if (this.isList(name, /[\s_-]+(?:and[\s_-]+|plus[\s_-]+)?/)) throw notJoined(name, line);
      const others = names.filter((other) => other !== name && !LABELS.all.test(other));
      const meant = meaningOf(name, others, hasNone);
      if (meant === undefined) continue;
      throw line.error(
        "controls",
        `${quote(name)} looks like a label for ${quote(configurationName(meant))}. If so, write that; if it is one control, rename it`,
      );
    }
  }

  private isList(name: string, separator: RegExp): boolean {
    const parts = name.toLowerCase().split(separator);
    return parts.length > 1 && parts.every((part) => this.firstUses.has(part));
  }

  private admit(name: string, line: Line): void {
    const folded = name.toLowerCase();
    if (folded === NO_CONTROLS) throw line.error("controls", `"${NO_CONTROLS}" cannot be joined with a control`);
    if (/[,;|[\]]/.test(name)) throw notJoined(name, line);
    this.spellings.check(line, "controls", name);
    if (!this.firstUses.has(folded)) this.firstUses.set(folded, { name, line });
  }
}

const notJoined = (name: string, line: Line) =>
  line.error("controls", `${quote(name)} looks like a list; join controls with +, as in "A+B"`);
