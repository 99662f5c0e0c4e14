import type { KeyObject } from "node:crypto";
import { renameSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { sha256 } from "@redline/schemas";
import { FILES, OPTIONAL_FILES } from "./capsule/files";
import { CapsuleFolder } from "./capsule/folder";
import { readManifest } from "./capsule/read";
import { readSums, sumsText } from "./capsule/sums";
import { envelopeWith, keyIdOf } from "./signature";

/** Adds a signature over the root and the manifest, which has every other file's hash. The root stays the same. */
export function addSignature(dir: string, key: KeyObject) {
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
