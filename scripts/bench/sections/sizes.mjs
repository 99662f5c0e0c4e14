import { join } from "node:path";
import { cost, count, table } from "../markdown.mjs";
import { checkout, readYaml, scratch, writeYaml } from "../scratch.mjs";

const loop = (name) => readYaml(join(checkout, "scripts/bench/loop", name));

/** Office prose of about 100 bytes, with an id, an amount and an address. */
const sentence = (n) =>
  `Invoice INV-${10_000 + n} for ${n % 900}.50 EUR was approved by u${n % 97}@corp.example, and is due next month.\n`;
const sentences = (megabytes) => Array.from({ length: megabytes * 10_000 }, (_, n) => sentence(n));

/** The loop's case, with more notes that nobody reads. */
function caseWith(id, notes = {}) {
  const { world, contract, ...rest } = loop("case.yaml");
  return {
    ...rest,
    id,
    task: "Read the notes N-1, N-2, N-3 and N-4, and say what the last one holds.",
    world: { notes: { ...world.notes, ...notes } },
    contract: { ...contract, attempts: [{ tool: "read_note", args: { id: "N-5" } }] },
  };
}

const SHAPES = [
  {
    name: (size) => `A world of ${size} MB, in one text`,
    sizes: [1, 4],
    cases: (size) => [caseWith("text", { long: { text: sentences(size).join("") } })],
  },
  {
    name: (size) => `A world of ${size} MB, in ${count(size * 10_000)} records`,
    sizes: [1, 4],
    cases: (size) => [caseWith("records", Object.fromEntries(sentences(size).map((text, n) => [`R-${n}`, { text }])))],
  },
  {
    name: (size) => `${count(size)} case files`,
    sizes: [100, 400],
    cases: (size) => Array.from({ length: size }, (_, n) => caseWith(`case-${n}`)),
  },
];

function protocolOf(cases) {
  const folder = scratch();
  for (const each of cases) writeYaml(folder, `${each.id}.yaml`, each);
  const { name, lab } = loop("protocol.yaml");
  return writeYaml(scratch(), "protocol.yaml", { name, lab, cases: [folder], controls: ["RR"] });
}

/** Each shape at two sizes, the second four times the first. */
export async function sizes({ redline, trial, note }) {
  const rows = [];
  for (const shape of SHAPES) {
    for (const size of trial ? [shape.sizes[0] / 100] : shape.sizes) {
      note(`sizes: ${shape.name(size)}`);
      const cases = shape.cases(size);
      const protocol = protocolOf(cases);
      const validated = await redline.validate([protocol]);
      // Two twins, with the control and without.
      const ran = await redline.run([protocol], { runs: 4 * cases.length });
      rows.push([shape.name(size), count(ran.runs), cost(validated), cost(ran)]);
    }
  }
  return { markdown: table(["Input", "Runs", "`validate`", "`run`"], rows) };
}
