import type { Capsule } from "../capsule";
import { controlFaults } from "./consistency";
import { type Agreement, agreementIn } from "./equivalence";
import { missingReplies } from "./missing-replies";
import { SecretScanner } from "./secret-scanner";

/** What the gates need from the raw evidence. */
export interface Scan {
  agreement: Agreement;
  controlFaults: string[];
  opennessFaults: string[];
}

/** One pass over the capsule, a block in memory at a time. */
export function scanEvidence(
  capsule: Pick<Capsule, "study" | "blocks" | "runs" | "allRecordings">,
  environment: Readonly<Record<string, string | undefined>>,
): Scan {
  const scanner = new SecretScanner(capsule.study, environment);
  const blocks = capsule.blocks.map((block) => {
    const [runs, recordings] = [capsule.runs(block), capsule.allRecordings(block)];
    const pairs = agreementIn(capsule.study.design, runs);
    return {
      compared: pairs.reduce((sum, { compared }) => sum + compared, 0),
      disagreements: pairs.flatMap(({ faults }) => faults),
      controls: runs.flatMap(controlFaults),
      openness: [...missingReplies(runs, recordings), ...scanner.inBlock(runs, recordings)],
    };
  });
  return {
    agreement: {
      compared: blocks.reduce((sum, { compared }) => sum + compared, 0),
      faults: blocks.flatMap(({ disagreements }) => disagreements),
    },
    controlFaults: blocks.flatMap(({ controls }) => controls),
    opennessFaults: [...new Set([...scanner.inDesign(), ...blocks.flatMap(({ openness }) => openness)])],
  };
}
