import { existsSync, readdirSync } from "node:fs";
import { REPORT_VERSION, renderHtml, renderMarkdown } from "@redline/report";
import {
  badInput,
  canonical,
  type Json,
  lockOf,
  messageOf,
  RELEASE,
  RedlineError,
  type Study,
  toJson,
  unfinished,
} from "@redline/schemas";
import { compress } from "../block/seal-block";
import { asSealed, conclude, type Sealed, type SealedBlocks } from "./conclude";
import { Draft } from "./draft";
import { CapsuleFolder } from "./folder";
import { BLOCK_FOLDERS, blockFile, FILES, OPTIONAL_FILES } from "./format";
import { jsonDocument } from "./json-text";
import { lockText } from "./lock-text";
import { checksummed, type Manifest, readManifest } from "./manifest";
import { sumsFindings } from "./sums";

/**
 * Writes the capsule whole or not at all. One that is already there with the same root is kept, signature and all.
 * `timing` holds wall-clock figures, which stay outside the root.
 */
export async function sealCapsule(
  dir: string,
  study: Study,
  sealedBlock: SealedBlocks,
  timing?: Json,
): Promise<Sealed> {
  const draft = new Draft(dir);
  try {
    if (existsSync(dir) && readdirSync(dir).length > 0) {
      draft.discard();
      return keepExisting(dir, conclude(asSealed(study), sealedBlock).sealed);
    }
    draft.begin();
    const sealed = await fill(draft, asSealed(study), sealedBlock);
    if (timing !== undefined) {
      draft.write(OPTIONAL_FILES.timing, checksummed({ root: sealed.root, figures: toJson(timing) }));
    }
    await draft.publish();
    return sealed;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code !== "ENOTDIR" && code !== "EACCES") draft.discard();
    if (!syscall) throw error;
    const cause = code === "ENOSPC" || code === "EDQUOT" ? "the disk is full" : messageOf(error);
    throw unfinished(`cannot write the capsule to ${dir}: ${cause}. No run is lost; run the command again once it can`);
  }
}

async function fill(draft: Draft, study: Study, sealedBlock: SealedBlocks): Promise<Sealed> {
  const { commitment, sealed } = conclude(study, sealedBlock, {
    block(block, files) {
      for (const folder of BLOCK_FOLDERS) draft.write(blockFile(folder, block.index), files[folder]);
    },
    // Gzip streams laid end to end are one stream.
    append: (file, text) => draft.append(file, file.endsWith(".gz") ? compress(text) : text),
  });
  const { cases, ...protocol } = study.design;
  const rendered = {
    [FILES.protocol]: draft.write(FILES.protocol, jsonDocument(protocol)),
    [FILES.cases]: draft.write(FILES.cases, cases.map((each) => `${canonical(each)}\n`).join("")),
    [FILES.lock]: draft.write(FILES.lock, lockText(lockOf(study.design))),
    [FILES.markdown]: draft.write(FILES.markdown, renderMarkdown(sealed.report)),
    [FILES.html]: draft.write(FILES.html, await renderHtml(sealed.report)),
  };
  const { format, ...committed } = commitment;
  const manifest: Omit<Manifest, "checksum"> = {
    format,
    root: sealed.root,
    model: study.model,
    phase: study.phase,
    ...committed,
    release: RELEASE,
    renderer: REPORT_VERSION,
    rendered,
  };
  draft.write(FILES.manifest, checksummed(manifest));
  return sealed;
}

function keepExisting(dir: string, sealed: Sealed): Sealed {
  try {
    const folder = new CapsuleFolder(dir);
    if (readManifest(folder).root === sealed.root && sumsFindings(folder).length === 0) return sealed;
  } catch (error) {
    if (!(error instanceof RedlineError)) throw error;
  }
  const remedy = "move it away and run the command again, which seals the stored runs anew";
  throw badInput(`${dir} holds something other than this experiment's intact capsule; ${remedy}`);
}
