import { cached } from "@redline/cache";
import { type Assignment, canonical, hashSchema, type RunRecord, sha256 } from "@redline/schemas";
import { z } from "zod";

/** Every chain starts here, so runs that went the same way have the same hashes. */
const CHAIN_START = "0".repeat(64);

export const anchorsSchema = z.strictObject({
  inputs: hashSchema,
  ledger: z.strictObject({ head: hashSchema, length: z.int().min(0) }),
  records: hashSchema,
  spans: hashSchema,
  world: z.strictObject({ before: hashSchema, after: hashSchema }),
});
export type Anchors = z.infer<typeof anchorsSchema>;

export interface Anchored {
  /** The hash after each event of the ledger. */
  chain: string[];
  anchors: Anchors;
  root: string;
}

/** `digest`, several times faster, of a value whose keys are written in order. It is taken twice for every run. */
const digestSorted = (value: object) => sha256(JSON.stringify(value));

/** Chains and anchors the runs of one block. An object that runs share is serialised and hashed once. */
export class BlockHasher {
  readonly #digests = new Map<object, string>();
  readonly #links = new Map<object, Map<string, string>>();

  /** `texts` has the canonical JSON that is known already. */
  constructor(
    private readonly inputs: { study: string; case: string },
    private readonly texts = new Map<object, string>(),
  ) {}

  anchor(run: Omit<RunRecord, "ledger"> & { ledger: readonly object[] }): Anchored {
    let head = CHAIN_START;
    const chain = run.ledger.map((event) => {
      head = this.link(head, event);
      return head;
    });
    const anchors: Anchors = {
      inputs: this.inputsOf(run.assignment),
      ledger: { head, length: chain.length },
      records: sha256(`[${run.records.map((record) => this.text(record)).join(",")}]`),
      spans: this.digest(run.spans),
      world: { after: this.digest(run.after), before: this.digest(run.before) },
    };
    return { chain, anchors, root: digestSorted(anchors) };
  }

  digest(value: object): string {
    return cached(this.#digests, value, () => sha256(this.text(value)));
  }

  private text(value: object): string {
    return cached(this.texts, value, () => canonical(value));
  }

  private inputsOf({ case: id, controls, replicate, run, sut, twin }: Assignment): string {
    const assignment = { case: id, controls, replicate, run, sut, twin };
    return digestSorted({ assignment, case: this.inputs.case, study: this.inputs.study });
  }

  private link(previous: string, event: object): string {
    const known = cached(this.#links, event, () => new Map<string, string>());
    return cached(known, previous, () => sha256(previous + this.text(event)));
  }
}
