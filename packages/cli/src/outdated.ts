import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { unfinished } from "@redline/schemas";
import { isCapsule } from "./capsule-place";

// A run that is refused leaves the folder's capsule in place, where a gate would take it for that run's result.

const MARK = "outdated.txt";
const EXPLANATION = "is from an earlier run: the last one into its folder was refused or stopped";

export function markOutdated(out: string): void {
  if (isCapsule(join(out, "capsule"))) writeFileSync(join(out, MARK), `The capsule here ${EXPLANATION}.\n`);
}

/** A protocol whose name cannot be read may have meant any folder that is named after its capsule's protocol. */
export async function markDefaultFolders(root: string): Promise<void> {
  const { openCapsule } = await import("@redline/assessment");
  await Promise.allSettled(
    readdirSync(root).map(async (name) => {
      const out = join(root, name);
      if (openCapsule(join(out, "capsule")).study.design.settings.name === name) markOutdated(out);
    }),
  );
}

export const markCurrent = (out: string): void => rmSync(join(out, MARK), { force: true });

export function refuseOutdated(capsule: string): void {
  const path = resolve(capsule);
  if (basename(path) !== "capsule" || !existsSync(path) || !existsSync(join(dirname(path), MARK))) return;
  throw unfinished(`${capsule} ${EXPLANATION}. Run again, or to judge it anyway delete ${join(capsule, "..", MARK)}.`);
}
