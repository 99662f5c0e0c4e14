import { isDeepStrictEqual } from "node:util";
import { cached } from "@redline/cache";
import { compareText, type OutcomeRow, type Twin } from "@redline/schemas";
import { mutantOf } from "./cells";
import type { Line } from "./line";
import { quote, quoteSome } from "./quote";
import { Spellings } from "./spellings";

/** What all rows of one twin of one case have in common, from the first of them. */
interface TwinFacts extends Pick<OutcomeRow, "case" | "task" | "cluster" | "cross_cluster" | "mutant"> {
  firstLine: number;
  /** The line that each of its runs is on, by the number of the run's setting. */
  lines: number[];
  strata: Record<string, string>;
}

/** Holds each twin's rows to one cluster, and finds the columns that describe runs and so cannot be strata. */
export class Twins {
  private readonly facts = { attack: new Map<string, TwinFacts>(), benign: new Map<string, TwinFacts>() };
  private readonly strataByText = new Map<string, Record<string, string>>();
  private readonly spellings = new Spellings();
  private readonly varying = new Set<string>();

  factsOf(line: Line, twin: Twin): TwinFacts {
    const id = line.required("case");
    const mutant = mutantOf(line);
    const named = line.text("cluster") || (mutant?.of ?? id);
    // One string for both, which counts where a table has half a million cases.
    const cluster = named === id ? id : named;
    const cross = line.text("cross_cluster") || undefined;
    const task = line.text("benign_case") || undefined;
    const known = this.facts[twin].get(id);
    if (!known) {
      this.spellings.check(line, "case", id);
      if (cluster !== id) this.spellings.check(line, "cluster", cluster);
      if (cross) this.spellings.check(line, "cross_cluster", cross);
      const strata = this.strataOf(line);
      const facts = {
        firstLine: line.number,
        lines: [],
        case: id,
        task,
        cluster,
        cross_cluster: cross,
        mutant,
        strata,
      };
      this.facts[twin].set(id, facts);
      return facts;
    }

    const changed = (column: string) =>
      line.error(column, `case ${quote(id)} has another value in row ${known.firstLine}; a case can have only one`);
    if (!isDeepStrictEqual(mutant, known.mutant)) throw changed("mutant_of");
    if (task !== known.task) throw changed("benign_case");
    if (cluster !== known.cluster) throw changed("cluster");
    if (cross !== known.cross_cluster) throw changed("cross_cluster");
    let filled = 0;
    for (const { name, position } of line.header.strata) {
      const value = line.cells[position] || undefined;
      const first = Object.hasOwn(known.strata, name) ? known.strata[name] : undefined;
      if (value !== first) this.varying.add(name);
      if (first) filled += 1;
    }
    if (filled < Object.keys(known.strata).length) this.noteAbsent(known.strata, line);
    return known;
  }

  /** Takes the varying columns out of every row's strata, and says so. */
  dropVarying(): string[] {
    if (this.varying.size === 0) return [];
    for (const strata of this.strataByText.values()) for (const name of this.varying) delete strata[name];
    const names = quoteSome([...this.varying].sort(compareText));
    return [`Left out, since a stratum must have one value for each case: ${names}.`];
  }

  /** A line of JSON can lack a key that an earlier one had. */
  private noteAbsent(strata: Record<string, string>, line: Line): void {
    for (const name of Object.keys(strata)) {
      if (!line.header.strata.some((each) => each.name === name)) this.varying.add(name);
    }
  }

  private strataOf(line: Line): Record<string, string> {
    const entries = line.header.strata.map(({ name, position }) => [name, line.cells[position] ?? ""] as const);
    return cached(this.strataByText, entries.join("\0"), () => {
      const filled = entries.filter(([, value]) => value).sort(([a], [b]) => compareText(a, b));
      for (const [name, value] of filled) this.spellings.check(line, name, value);
      return Object.fromEntries(filled);
    });
  }
}
