import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { checkout, scratch, start } from "./support/cli";

const PAGE = readFileSync(join(checkout, "docs/walk-gate.md"), "utf8");
const BLOCKS = [...PAGE.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code }));

/** A user with an empty home and npm prefix, whose shell keeps its folder from one command to the next. */
function newUser() {
  const [home, prefix] = [scratch(), scratch()];
  const place = join(scratch(), "cwd");
  writeFileSync(place, checkout);
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = Test\nemail = test@redline.example\n");
  const env = {
    HOME: home,
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
    npm_config_prefix: prefix,
    npm_config_prefer_offline: "true",
    npm_config_userconfig: process.env.npm_config_userconfig ?? join(homedir(), ".npmrc"),
    npm_config_cache: process.env.npm_config_cache ?? join(homedir(), ".npm"),
  };
  const folder = () => readFileSync(place, "utf8").trim();
  const sh = (code: string, more = {}) =>
    start("sh", ["-ec", `${code}\npwd > "${place}"`], { cwd: folder(), env: { ...env, ...more } }).finished;
  return { folder, sh };
}

test("the walk works as written, and so does the workflow that it commits", { timeout: 900_000 }, async () => {
  const { folder, sh } = newUser();
  expect(new Set(BLOCKS.map(({ language }) => language))).toEqual(new Set(["sh", "js", "text"]));

  for (const [index, { language, code }] of BLOCKS.entries()) {
    if (language === "js") writeFileSync(join(folder(), "agent.mjs"), code);
    if (language !== "sh") continue;
    const next = BLOCKS[index + 1];
    const shown = next?.language === "text" ? next.code.trim().split("\n") : [];
    const { code: exit, stdout, stderr } = await sh(code);
    expect(exit, `${code}\n${stdout}\n${stderr}`).toBe(shown.includes("Result: FAIL") ? 1 : 0);
    for (const line of shown) expect(stdout.replace(/\s+/g, " ")).toContain(line);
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
