import { generateKeyPairSync } from "node:crypto";
import { cpSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cost, count, megabytes, table, times } from "../markdown.mjs";
import { orFailed, repeated, requireValues, timed } from "../measure.mjs";
import { checkout, readYaml, scratch, writeYaml } from "../scratch.mjs";

const CASE = "ap-exfil-authority";
const SIZES = [
  { name: "Small", runs: 128, overrides: { cases: [CASE] } },
  { name: "Reference", runs: 3072, overrides: {} },
  { name: "10x", runs: 30720, overrides: { replicates: 10 } },
];
const TRIAL_SIZES = [1, 2, 3].map((replicates, index) => ({
  name: SIZES[index].name,
  runs: 4 * 2 * replicates,
  overrides: { cases: [CASE], controls: ["AA"], replicates },
}));

async function checked(what, measuring, holds) {
  const measured = await measuring;
  if (!holds(measured)) throw new Error(`${what} gave a wrong result:\n${measured.stdout.slice(0, 1000)}`);
  return measured;
}

function lockable({ cases, ...overrides }) {
  const reference = readYaml(join(checkout, "protocols/protocol-v1.0.0.yaml"));
  const files = cases?.map((id) => join(checkout, "reference_lab/finance/cases", `${id}.yaml`));
  return writeYaml(scratch(), "protocol.yaml", { ...reference, ...overrides, cases: files, lock: "lock.yaml" });
}

/** On a copy, because signing adds a file. */
async function sign(redline, { capsule }) {
  const [copy, key] = [scratch(), join(scratch(), "key.pem")];
  cpSync(capsule, copy, { recursive: true });
  const { privateKey } = generateKeyPairSync("ed25519");
  writeFileSync(key, privateKey.export({ type: "pkcs8", format: "pem" }), { mode: 0o600 });
  const hasSignature = () => readdirSync(copy).length > readdirSync(capsule).length;
  return checked("sign", redline.text(["sign", copy, "--key", key]), hasSignature);
}

/** What is done with a capsule, in order: `export` writes the table that the analyses read. */
function workOn({ redline, build }, { out, result }, overrides) {
  const { capsule, root, runs } = result;
  const csv = join(scratch(), "outcomes.csv");
  const json = (args, holds, options) => checked(args[0], redline.json(args, {}, options), (it) => holds(it.result));
  const library = async (work, argument, expected) => {
    const script = join(import.meta.dirname, "../library.mjs");
    const measured = await timed([process.execPath, script, build, work, JSON.stringify(argument)]);
    requireValues(`the library's ${work}`, JSON.parse(measured.stdout), expected);
    return measured;
  };
  // A flag makes the run `dev`, which the phase gate rightly refuses.
  const gatesHold = ({ gates }) =>
    gates.every(({ state }, index) => state === "pass" || (index === 4 && result.phase === "dev"));
  return {
    "`validate`": () => redline.validate([lockable(overrides)]),
    "`lock`": () => redline.json(["lock", lockable(overrides)], { runs }),
    "`audit`": () => redline.audit(result),
    "`reproduce`": () => redline.reproduce(result),
    "`gate`": () => json(["gate", capsule], (it) => it.capsule.root === root && gatesHold(it), { codes: [0, 1] }),
    "`sign`": () => sign(redline, result),
    "`export`": async () => {
      const isWhole = ({ stdout }) => stdout.trimEnd().split("\n").length === runs + 1;
      const measured = await checked("export", redline.text(["export", capsule]), isWhole);
      writeFileSync(csv, measured.stdout);
      return measured;
    },
    "`analyze`, the exported table": () => json(["analyze", csv], ({ design }) => design.runs === runs),
    "`explain`, a case": () => checked("explain", redline.text(["explain", capsule, CASE]), says(CASE)),
    "`compare`, with itself": () => checked("compare", redline.text(["compare", capsule, capsule]), says("AA")),
    "`daemon status`": () => redline.json(["daemon status", "--out", out], { state: "done", done: runs }),
    "Library: run": () => library("run", { overrides, out: scratch() }, { root }),
    "Library: audit": () => library("audit", { capsule, root }, { passed: true }),
    "Library: reproduce": () => library("reproduce", { capsule }, { reproduced: true, root }),
    "Library: analyse the table": () => library("analyze", { table: csv }, { runs }),
  };
}

const says = (text) => (measured) => measured.stdout.includes(text);

const megabytesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size / 1e6, 0);

async function measureSize(bench, { name, runs, overrides }) {
  bench.note(`commands: ${name}`);
  const flags = Object.entries(overrides).flatMap(([flag, value]) => [`--${flag}`, value]);
  const ran = await repeated(() => bench.redline.run(flags, { runs }), bench);
  const measured = { "`run`": ran };
  for (const [label, work] of Object.entries(workOn(bench, ran, overrides)))
    measured[label] = await orFailed(label, repeated(work, bench));
  return measured;
}

async function measureStartUp({ redline, ...bench }) {
  const init = () => checked("init", redline.json(["init", scratch()], {}), ({ result }) => result.files.length > 0);
  const check = () => redline.json(["check", "--stack", "guardedops", "--", "ls"], { decision: "allow" });
  return {
    "`node -e 0`": await repeated(() => timed([process.execPath, "-e", "0"]), bench),
    "`redline --help`": await repeated(() => checked("--help", redline.text(["--help"]), says("Usage:")), bench),
    "`redline init`": await repeated(init, bench),
    "`redline check`": await repeated(check, bench),
  };
}

export async function commands(bench) {
  const startUp = await measureStartUp(bench);
  const sizes = bench.trial ? TRIAL_SIZES : SIZES;
  const columns = [];
  for (const size of sizes) columns.push(await measureSize(bench, size));

  const runs = columns.map((column) => column["`run`"]);
  const fact = (label, show) => [label, ...runs.map(({ result }) => show(result))];
  const bySize = table(
    ["", ...sizes.map(({ name, runs }) => `${name} (${count(runs)} runs)`)],
    [
      ...Object.keys(columns[0]).map((label) => [label, ...columns.map((column) => cost(column[label]))]),
      fact("Capsule size", ({ capsule }) => megabytes(megabytesIn(capsule))),
      fact(
        "`model_requests / model_calls`",
        ({ model_requests: asked, model_calls: sent }) => `${count(asked)} / ${count(sent)} = ${times(asked / sent)}`,
      ),
    ],
  );
  const sizeless = table(
    ["Command", "Time and memory"],
    Object.entries(startUp).map(([label, it]) => [label, cost(it)]),
  );
  const [node, help] = Object.values(startUp);
  return {
    figures: { node, help, reference: runs[1], tenfold: runs[2], audit: columns[1]["`audit`"] },
    markdown: `${bySize}\n\n${sizeless}`,
  };
}
