import { RedlineError } from "@redline/schemas";

/** Raised with any change to what a capsule holds or how it is hashed. */
export const FORMAT_VERSION = 1;

export const FILES = {
  manifest: "capsule.json",
  sums: "SHA256SUMS",
  protocol: "protocol.json",
  lock: "experiment.lock.yaml",
  cases: "cases.jsonl",
  blocks: "blocks.jsonl",
  outcomes: "outcomes.jsonl",
  assignment: "control_assignment.jsonl",
  activity: "activity.jsonl.gz",
  analysis: "analysis.json",
  markdown: "report.md",
  html: "report.html",
} as const;

export const OPTIONAL_FILES = { timing: "timing.json", signature: "signature.dsse.json" } as const;

/** Each holds one file a block. */
export const BLOCK_FOLDERS = ["evidence", "replies"] as const;
export type BlockFolder = (typeof BLOCK_FOLDERS)[number];
export const blockFile = (folder: BlockFolder, index: number): string =>
  `${folder}/${String(index).padStart(6, "0")}.jsonl.gz`;

/** Where something is wrong, as far as it is known. `event` counts from 1. */
export interface Finding {
  file: string;
  line?: number;
  run?: string;
  event?: number;
  message: string;
}

export function describeFinding({ file, line, run, event, message }: Finding): string {
  const place = [line ? `${file}:${line}` : file, run && `run ${run}`, event && `event ${event}`];
  return `${place.filter(Boolean).join(", ")}: ${message}`;
}

/** The capsule is not as it was sealed. An audit turns this into a finding; any other reader stops. */
export class Damage extends RedlineError {
  constructor(readonly finding: Finding) {
    super(
      "check_failed",
      `${describeFinding(finding)}. The capsule is not as it was sealed; \`redline audit\` tells more`,
    );
  }
}
