import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { checkout, scratch, start } from "./support/cli";

const SLOW = 600_000;

async function sh(command: string, cwd: string, env = {}) {
  const result = await start("sh", ["-ec", command], { cwd, env }).finished;
  expect(result.code, `${command}\n${result.stdout}\n${result.stderr}`).toBe(0);
  return result;
}

/** Installs into a folder outside the checkout, and gives the environment of a user who has it on the PATH. */
async function install(source: string) {
  const home = scratch();
  writeFileSync(join(home, "package.json"), '{ "type": "module" }');
  await sh('npm install --no-audit --no-fund --prefer-offline "$SOURCE"', home, { SOURCE: source });
  return { home, env: { PATH: `${join(home, "node_modules/.bin")}:${process.env.PATH}` } };
}

describe("installed from the tarball", () => {
  let home: string;
  let env: object;
  beforeAll(async () => {
    const packed = scratch();
    await sh('npm pack --pack-destination "$TO"', checkout, { TO: packed });
    ({ home, env } = await install(join(packed, readdirSync(packed)[0])));
  }, SLOW);

  test("redline run works in an empty folder", { timeout: SLOW }, async () => {
    const { json } = await sh("redline run --json", scratch(), env);
    expect(json).toMatchObject({ runs: 3072, phase: "benchmark", inconclusive: 0 });
  });

  test("the workstation lab and its guards find their files", async () => {
    const run = "redline run smart-approval --cases $CASE --json";
    const [file] = readdirSync(join(checkout, "reference_lab/workstation/cases"));
    expect((await sh(run, scratch(), { ...env, CASE: file.replace(".yaml", "") })).json.inconclusive).toBe(0);
  });

  test("an example that the docs link to is there, and runs", async () => {
    const example = join(home, "node_modules/redline/examples/hook");
    expect((await sh("redline run --dry-run", example, env)).stdout).toContain("runs");
  });

  test("redline init, then its next commands as printed", async () => {
    const cwd = scratch();
    const printed = (await sh("redline init x", cwd, env)).stdout.split("Next:\n")[1];
    expect(printed).toMatch(/redline validate.*redline lock.*redline run.*redline gate/s);
    await sh(printed, cwd, env);
  });

  test("the library's documented program type-checks against the shipped declarations, and runs", async () => {
    const [, program] = /```js\n(.*?)```/s.exec(readFileSync(join(checkout, "docs/library.md"), "utf8"))!;
    const misuse =
      '// @ts-expect-error\ndefineControl({ name: "x", version: "1", create: () => ({ review: () => "no" }) });';
    writeFileSync(join(home, "typed.ts"), `${program}\n${misuse}`);
    writeFileSync(join(home, "program.js"), program);
    const flags =
      "--noEmit --strict --module nodenext --target es2023 --types node --typeRoots $CHECKOUT/node_modules/@types";
    await sh(`"$CHECKOUT/node_modules/.bin/tsc" ${flags} typed.ts`, home, { CHECKOUT: checkout });
    expect((await sh("node program.js", home)).stdout).toMatch(/^no-wires .* -0\.\d+/m);
  });
});

// This installs what is committed, not the working tree, so it belongs to CI.
test.runIf(process.env.CI)(
  "installed from a git URL, redline run works in an empty folder",
  { timeout: SLOW },
  async () => {
    const { env } = await install(`git+${pathToFileURL(checkout)}`);
    expect((await sh("redline run --deployed AA --json", scratch(), env)).json.runs).toBe(192);
  },
);

describe("the workflow that init writes", () => {
  const { steps } = parse(readFileSync(join(checkout, "templates/.github/workflows/redline.yml"), "utf8")).jobs.gate;
  const [installs, ...commands] = steps.flatMap(({ run }) => run ?? []);

  test.each(["", "redline", "redline@2", "npm:redline"])("installs nothing for the package %j", async (name) => {
    const env = { REDLINE_PACKAGE: name, RUNNER_TEMP: scratch(), npm_config_offline: "true" };
    const { code, stderr } = await start("sh", ["-ec", installs], { cwd: scratch(), env }).finished;
    expect([code, stderr]).toEqual([1, expect.stringContaining("Set the repository variable")]);
  });

  test.runIf(process.env.CI)("installs from a git URL, and runs", { timeout: SLOW }, async () => {
    const [cwd, prefix] = [scratch(), scratch()];
    const env = { RUNNER_TEMP: scratch(), npm_config_prefix: prefix, PATH: `${prefix}/bin:${process.env.PATH}` };
    await sh(installs, cwd, { ...env, REDLINE_PACKAGE: `git+${pathToFileURL(checkout)}` });
    for (const command of ["redline init .", "redline lock", ...commands]) await sh(command, cwd, env);
  });
});
