import { renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { RedlineError, sha256 } from "@redline/schemas";
import { auditCapsule } from "./audit/audit";
import { sumsText } from "./capsule/draft";
import { CapsuleFolder } from "./capsule/folder";
import { describeFinding, FILES, OPTIONAL_FILES } from "./capsule/format";
import { readManifest } from "./capsule/manifest";
import { readSums } from "./capsule/sums";
import { envelopeWith, keyIdOf, readKey } from "./signature";

/** Audits a capsule and, if it holds, adds a signature by an Ed25519 private key in PEM. The root stays the same. */
export async function signCapsule(dir: string, privateKey: string) {
  const key = readKey(privateKey, "private");
  const flaw = (await auditCapsule(dir)).checks.find(({ passed }) => !passed);
  if (flaw) {
    const [finding] = flaw.findings;
    const why = finding ? describeFinding(finding) : flaw.note;
    throw new RedlineError(
      finding ? "check_failed" : "unfinished",
      `Not signed, as it does not pass its audit: ${why}`,
    );
  }
  const folder = new CapsuleFolder(dir);
  const manifest = readManifest(folder);
  const envelope = envelopeWith(folder, manifest, key);
  const file = OPTIONAL_FILES.signature;
  const replace = (name: string, text: string) => {
    const draft = `${resolve(dir)}.signing`;
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, join(dir, name));
  };
  // An unlisted signature still audits, so a kill between any two of these steps leaves the capsule whole.
  const sums = readSums(folder);
  if (sums.delete(file)) replace(FILES.sums, sumsText(sums));
  replace(file, envelope);
  replace(FILES.sums, sumsText(sums.set(file, sha256(envelope))));
  return { root: manifest.root, keyid: keyIdOf(key), signature: join(dir, file) };
}
