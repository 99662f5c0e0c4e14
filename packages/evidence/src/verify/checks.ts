import { CorruptCapsule, type Finding } from "../capsule/files";

const CHECK_NAMES = {
  files: "Files match the manifest, and none is extra",
  lock: "Inputs match the lock",
  plan: "Every planned run is there once",
  chains: "Chains, anchors and the root recompute",
  mediation: "Every effect has a PEP record and an allowing decision",
  spans: "Spans agree with the ledger",
  snapshots: "Effects lead from the first snapshot to the last",
  results: "The assessment is what the evidence gives",
} as const;
export type CheckId = keyof typeof CHECK_NAMES;
export const CHECK_IDS = Object.keys(CHECK_NAMES) as CheckId[];

/** A forged capsule can be wrong in a million places, and the first few say enough. */
const MAX_FINDINGS = 20;

export interface Check {
  id: string;
  name: string;
  /** False with no findings means that it could not be made, and `note` says why. */
  passed: boolean;
  findings: Finding[];
  note?: string;
}

/** What an audit has found so far. */
export class Checks {
  readonly #checks = Object.fromEntries(
    CHECK_IDS.map((id): [CheckId, Check] => [id, { id, name: CHECK_NAMES[id], passed: true, findings: [] }]),
  ) as Record<CheckId, Check>;

  get all(): Check[] {
    return Object.values(this.#checks);
  }

  fail(id: CheckId, finding: Finding): void {
    const check = this.#checks[id];
    check.passed = false;
    if (check.findings.length < MAX_FINDINGS) check.findings.push(finding);
  }

  /** These checks could not be made in full, so they do not pass. */
  skip(ids: readonly CheckId[], why: string): void {
    for (const id of ids) Object.assign(this.#checks[id], { passed: false, note: why });
  }

  remark(id: CheckId, note: string): void {
    this.#checks[id].note ??= note;
  }

  /** What `read` gives. If it meets damage, that is a finding of this check. */
  attempt<T>(id: CheckId, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof CorruptCapsule)) throw error;
      this.fail(id, error.finding);
      return undefined;
    }
  }
}
