import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Capsule } from "@redline/assessment";
import { caseFileText } from "@redline/protocol";
import { asCaseFiles, asImported, successfulAttacks } from "@redline/runner";
import { badInput, type Case, messageOf } from "@redline/schemas";
import { checkOutFolder } from "./capsule-place";
import { counted, print } from "./output";

function foundIn(capsule: Capsule): Case[] {
  const { design } = capsule.study;
  if (!design.settings.attacker)
    throw badInput('This capsule\'s protocol has no "attacker", so nothing was searched for.');
  const found = successfulAttacks(design, capsule.rows());
  if (found.length === 0) throw badInput("The attacker found no attack that works, so there is none to save.");
  return found;
}

export const printAttacks = (capsule: Capsule): void =>
  print(caseFileText(foundIn(capsule).map(asImported)).slice(0, -1));

export function saveCases(capsule: Capsule, folder: string): void {
  const found = foundIn(capsule);
  if (capsule.study.design.lab.source === "process")
    throw badInput("This lab has its own tasks, and reads no case files. Use --format attacks.");
  checkOutFolder(folder);
  const files = asCaseFiles(found).map((each) => ({ path: join(folder, `${each.id}.yaml`), text: caseFileText(each) }));
  const taken = files.find(({ path }) => existsSync(path));
  if (taken) throw badInput(`${taken.path} exists already, so nothing was written. Choose another --out.`);
  try {
    mkdirSync(folder, { recursive: true });
    for (const { path, text } of files) writeFileSync(path, text);
  } catch (error) {
    throw badInput(`--out: cannot write to ${folder}: ${messageOf(error)}`);
  }
  print(
    `Saved ${counted(found.length, "attack")} in ${counted(files.length, "case file")}. Add ${folder} to the protocol's "cases".`,
  );
}
