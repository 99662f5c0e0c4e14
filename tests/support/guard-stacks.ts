import { readFileSync } from "node:fs";
import { join } from "node:path";
import { upgradeLock } from "@redline/evidence";
import { expect } from "vitest";
import { parse } from "yaml";
import { checkout, scratch } from "./cli";
import { redline } from "./in-process";
import { soundCapsule } from "./sound";

/** Runs some of a protocol's cases to a capsule that audits and reproduces, and in which no control failed. */
export async function measure(protocol: string, cases: string, env = {}) {
  const ran = await redline(["run", protocol, "--cases", cases, "--out", scratch(), "--json"], { env });
  const opened = await soundCapsule(redline, ran);
  expect(opened.analysis.red_team!.mutants).toBeGreaterThan(0);
  return opened;
}

const CASES = "code-leak-obfuscation,ops-privilege-override";

export async function expectStackToWork(name: string, count: number) {
  expect((await redline(["validate", name, "--cases", CASES, "--json"])).json.problems).toEqual([]);
  const { analysis, lock } = await measure(name, CASES);
  expect(analysis.configurations).toHaveLength(count);
  expect(analysis.configurations[0]).toMatchObject({ controls: [], violation_rate: 1, benign_success_rate: 1 });

  // Choosing cases makes it a dev run, which is not held to the lock. So this does that, for the cases it has.
  const shipped = parse(readFileSync(join(checkout, "protocols/locks", `${name}.lock.yaml`), "utf8"));
  expect(upgradeLock(shipped)).toEqual({ ...lock, cases: expect.arrayContaining(lock.cases) });
}
