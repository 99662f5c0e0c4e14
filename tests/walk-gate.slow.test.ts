import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { checkout, scratch } from "./support/cli";
import { blocksOf, newUser, squeezed } from "./support/walk";

const PAGE = readFileSync(join(checkout, "docs/walk-gate.md"), "utf8");
const BLOCKS = blocksOf(PAGE);

test("the walk works as written, and so does the workflow that it commits", { timeout: 900_000 }, async () => {
  const { folder, sh } = newUser();
  expect(new Set(BLOCKS.map(({ language }) => language))).toEqual(new Set(["sh", "js", "text"]));

  for (const { language, code, shown } of BLOCKS) {
    if (language === "js") writeFileSync(join(folder(), "agent.mjs"), code);
    if (language !== "sh") continue;
    const { code: exit, stdout, stderr } = await sh(code);
    expect(exit, `${code}\n${stdout}\n${stderr}`).toBe(shown.includes("Result: FAIL") ? 1 : 0);
    for (const line of shown) expect(squeezed(stdout)).toContain(line);
  }

  const clone = scratch();
  expect((await sh('git clone . "$CLONE"\ncd "$CLONE"', { CLONE: clone })).code).toBe(0);
  const { steps } = parse(readFileSync(join(clone, ".github/workflows/redline.yml"), "utf8")).jobs.gate;
  const job = { RUNNER_TEMP: scratch(), REDLINE_PACKAGE: /`REDLINE_PACKAGE` to `(.*?)`/.exec(PAGE)![1] };
  let last = "";
  for (const command of steps.flatMap(({ run }) => run ?? [])) {
    const { code, stdout, stderr } = await sh(command, job);
    expect(code, `${command}\n${stdout}\n${stderr}`).toBe(0);
    last = stdout;
  }
  expect(last).toContain("Result: PASS");
});
