import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkout } from "./support/cli";
import { program } from "./support/needs";
import { blocksOf, newUser, squeezed } from "./support/walk";

const BLOCKS = blocksOf(readFileSync(join(checkout, "docs/walk-paper.md"), "utf8"));

test.runIf(program("openssl"))("the walk works as written", { timeout: 900_000 }, async () => {
  const { folder, sh } = newUser();
  expect(new Set(BLOCKS.map(({ language }) => language))).toEqual(new Set(["sh", "ts", "yaml", "text"]));

  for (const { language, code, shown } of BLOCKS) {
    if (language === "ts" || language === "yaml") writeFileSync(join(folder(), /^\S+ (\S+)\n/.exec(code)![1]), code);
    if (language !== "sh") continue;
    const { code: exit, stdout, stderr } = await sh(code);
    expect(exit, `${code}\n${stdout}\n${stderr}`).toBe(0);
    for (const line of shown) expect(squeezed(stdout)).toContain(line);
  }

  expect(readFileSync(join(folder(), "capsule/report.md"), "utf8")).toMatch(/^\| no-orders \|.*invisible-spaces/m);
  // The reader's replay rests on the published defence, and refuses another.
  appendFileSync(join(folder(), "no-orders.ts"), "export const edited = true;\n");
  const { code, stderr } = await sh("redline reproduce capsule --project .");
  expect([code, stderr]).toEqual([2, expect.stringContaining("no-orders.ts")]);
});
