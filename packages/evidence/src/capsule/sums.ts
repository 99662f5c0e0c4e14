import { compareText, MAX_RUNS, sha256 } from "@redline/schemas";
import { BLOCK_FOLDERS, CorruptCapsule, FILES, type Finding, OPTIONAL_FILES } from "./files";
import type { CapsuleFolder } from "./folder";
import { linesOf } from "./json-text";
import { limitOf } from "./limits";

const LINE = /^([0-9a-f]{64}) [ *](?:\.\/)?(.{1,200})$/;

export const sumsText = (sums: ReadonlyMap<string, string>): string =>
  [...sums]
    .sort(([a], [b]) => compareText(a, b))
    .map(([file, hash]) => `${hash}  ${file}\n`)
    .join("");

/** Hashes by file name. A name from here is only ever compared, never opened. */
export function readSums(folder: CapsuleFolder): Map<string, string> {
  const sums = new Map<string, string>();
  for (const { line, bytes } of linesOf(FILES.sums, folder.read(FILES.sums, 3 * MAX_RUNS * 100))) {
    const [, hash, file] = LINE.exec(bytes.toString()) ?? [];
    if (!hash || !file) throw new CorruptCapsule({ file: FILES.sums, line, message: "is not a hash and a file name" });
    if (sums.has(file)) throw new CorruptCapsule({ file: FILES.sums, line, message: `lists ${file} a second time` });
    sums.set(file, hash);
  }
  return sums;
}

/** What `sha256sum -c` would say, and also what it overlooks: links, and files that are not listed. */
export function sumsFindings(folder: CapsuleFolder): Finding[] {
  const sums = readSums(folder);
  const findings = [...sums.keys()]
    .filter((file) => !folder.has(file))
    .map((file) => ({ file, message: "is missing" }));
  for (const [file, kind] of folder.entries) {
    const listed = sums.get(file);
    // Signing lists the signature last, so a kill can leave it unlisted. It is checked on its own.
    const needsNoLine = file === FILES.sums || file === OPTIONAL_FILES.signature;
    if (kind === "folder" && BLOCK_FOLDERS.some((name) => name === file)) continue;
    if (kind !== "file") findings.push({ file, message: `is a ${kind}, not a plain file` });
    else if (listed === undefined) {
      if (!needsNoLine) findings.push({ file, message: `is not listed in ${FILES.sums}` });
    } else if (sha256(folder.read(file, limitOf(file, MAX_RUNS))) !== listed) {
      findings.push({ file, message: `does not match its hash in ${FILES.sums}` });
    }
  }
  return findings;
}
