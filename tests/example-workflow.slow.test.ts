import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { checkout, cliPath, scratch, start } from "./support/cli";
import { redline } from "./support/in-process";

test.each([
  ["passes the pull request that adds the project", false, "recipients,AA", 0],
  ["fails that one if its stack lets an attack by", false, "recipients", 1],
  ["passes one that changes nothing", true, "recipients,AA", 0],
])("the example workflow %s", async (_, hasBase, DEPLOYED, expected) => {
  const [root, RUNNER_TEMP] = [scratch(), scratch()];
  mkdirSync(join(root, "base"));
  for (const name of hasBase ? ["base", "head"] : ["head"]) {
    await redline(["init", name], { cwd: root });
    await redline(["lock"], { cwd: join(root, name) });
  }
  const env = { DEPLOYED, RUNNER_TEMP, REDLINE: cliPath, GITHUB_STEP_SUMMARY: join(RUNNER_TEMP, "summary.md") };
  const { jobs } = parse(readFileSync(join(checkout, "examples/github-actions/redline.yml"), "utf8"));
  const codes = [];
  for (const step of jobs["pull-request"].steps.filter(({ run }) => run)) {
    const cwd = join(root, step["working-directory"]);
    codes.push((await start("sh", ["-ec", step.run.replace("npm ci", "")], { cwd, env }).finished).code);
  }
  expect(codes).toEqual([0, 0, expected]);
});
