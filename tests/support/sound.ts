import { openCapsule } from "@redline/assessment";
import { expect } from "vitest";
import type { Finished, redline as Redline } from "./cli";

/** Opens the capsule of a `run --json`, once it has audited and reproduced, with no inconclusive run or failed control. */
export async function soundCapsule(redline: typeof Redline, ran: Finished, reproduceArgs: string[] = []) {
  expect(ran.code, ran.stderr).toBe(0);
  const { capsule, root, inconclusive } = ran.json;
  expect(inconclusive).toBe(0);
  const audited = await redline(["audit", capsule]);
  expect(audited.code, audited.stdout + audited.stderr).toBe(0);
  expect((await redline(["reproduce", capsule, "--json", ...reproduceArgs])).json.root).toBe(root);
  const opened = openCapsule(capsule);
  expect(opened.rows().flatMap(({ activity }) => activity!.errors)).toEqual([]);
  return opened;
}
