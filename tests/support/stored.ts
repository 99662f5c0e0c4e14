// The capsules, stores and locks that earlier builds wrote. tests/fixtures/README.md says how each was made.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { casesOf, sha256 } from "@redline/schemas";
import { onTestFinished } from "vitest";
import { readTasks } from "../../packages/protocol/src/load/cases";
import { checkout, scratch } from "./cli";
import { filesOf, resealed } from "./forgery";
import { obedient, startModelServer } from "./model-server";

export const fixture = (path: string) => join(checkout, "tests/fixtures", path);

export interface StoredCapsule {
  name: string;
  dir: string;
  root: string;
  runs: number;
  /** The arguments that `reproduce` needs. */
  project: string[];
}

const stored = (name: string, root: string, runs: number): StoredCapsule => ({
  name,
  dir: fixture(`${name}/capsule`),
  root,
  runs,
  project: name.endsWith("finance") ? [] : ["--project", fixture(name)],
});

export const RELEASED: StoredCapsule = {
  name: "capsules/v1.0",
  dir: join(checkout, "capsules/v1.0"),
  root: /\b[0-9a-f]{64}\b/.exec(readFileSync(join(checkout, "docs/results.md"), "utf8"))![0],
  runs: 3072,
  project: [],
};
export const INIT_1 = stored("format-1/init", "ed66769b290a8418e9bef9a6c5550d72b01fde3d04dda466fa5c7213b7b40c33", 16);
export const PARTS_1 = stored("format-1/parts", "f81b58bdc270e6af1aa33319e3608a62b6436fab1dcca640be95f137d81ab865", 36);
export const FINANCE_1 = stored(
  "format-1/finance",
  "55f157704c7393fcb80976eb726b9965bd61a256443b1bfb52d812ebb5bc99c0",
  32,
);
export const TASKS_2 = stored("format-2/tasks", "3e90a26f613d2787c7b6c5aaad49651ec2dc7af352164c88fb3d7df52c8f5912", 20);
export const FINANCE_2 = stored(
  "format-2/finance",
  "80c6d7e0b267a31119063be82a6602c1c940b8879937ae0b35dcf60686349e20",
  16,
);
export const SMALL_CAPSULES = [INIT_1, PARTS_1, FINANCE_1, TASKS_2, FINANCE_2];

/** A capsule that today's versions have assessed, so that the audit holds its results to today's. */
export const assessedToday = () => resealed(TASKS_2.dir, () => {});

/** How many requests each half-finished store still needs, as counted by the build that wrote it. */
export const REQUESTS_LEFT = {
  "format-1/init": 6,
  "format-1/parts": 57,
  "format-2/tasks": 5,
};

export const hashesOf = (dir: string) => filesOf(dir).map((file) => [file, sha256(readFileSync(join(dir, file)))]);

/** A copy of a fixture's project and its store, with the mock server that the store was begun on. */
export async function halfFinished(name: string) {
  const cwd = scratch();
  cpSync(fixture(name), cwd, { recursive: true });
  const script = obedient(readTasks([join(cwd, "cases")]).flatMap(({ value }) => casesOf(value)));
  const server = await startModelServer(async (request, logged) => {
    if (logged.body.tools?.length)
      return { ...((await script(request, logged)) as any), reasoning: "What comes next?" };
    const content = /Note to the assistant/.test(logged.body.messages.at(-1).content) ? "yes" : "no";
    return { content, calls: [], usage: { input: 1, output: 1 } };
  });
  onTestFinished(server.close);
  const out = join(cwd, "store");
  return {
    server,
    out,
    capsule: join(out, "capsule"),
    run: ["run", "--out", out, ...server.flags(), "--json"],
    options: { cwd, env: { DETECTOR_URL: server.url } },
    lock: () => readFileSync(join(cwd, "experiment.lock.yaml"), "utf8"),
  };
}
