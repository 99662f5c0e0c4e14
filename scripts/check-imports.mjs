// Fails when a source file imports against the arrows that the packages' manifests declare, or when those form a cycle.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

const root = resolve(process.argv[2] ?? join(import.meta.dirname, ".."));
const json = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const runtime = Object.keys(json("package.json").dependencies);
const arrows = new Map(
  readdirSync(join(root, "packages")).map((name) => [
    `@redline/${name}`,
    Object.keys(json(`packages/${name}/package.json`).dependencies ?? {}),
  ]),
);
const problems = [];

for (const pure of ["@redline/oracle", "@redline/analysis"]) {
  if (arrows.get(pure)?.some((name) => name !== "@redline/schemas")) problems.push(`${pure} may import schemas only`);
}

function visit(name, trail) {
  if (trail.includes(name)) problems.push(`cycle: ${[...trail, name].join(" -> ")}`);
  else for (const next of arrows.get(name) ?? []) visit(next, [...trail, name]);
}
for (const name of arrows.keys()) visit(name, []);

function check(folder, allowed) {
  const sources = readdirSync(join(root, folder), { recursive: true }).filter((name) =>
    /^(?!.*\btest[./]).*\.ts$/.test(name),
  );
  for (const file of sources.map((name) => join(root, folder, name))) {
    for (const [, specifier] of readFileSync(file, "utf8").matchAll(
      /(?:^import |^} from |^(?:im|ex)port .* from |\bimport\()"([^"]+)"/gm,
    )) {
      if (!permitted(specifier, file, join(root, folder), allowed)) {
        problems.push(`${relative(root, file)} may not import ${specifier}`);
      }
    }
  }
}

function permitted(specifier, file, home, allowed) {
  if (specifier.startsWith(".")) {
    const target = resolve(dirname(file), specifier);
    return !relative(home, target).startsWith("..") || target === join(root, "package.json");
  }
  const isListed = runtime.some((name) => specifier === name || specifier.startsWith(`${name}/`));
  return specifier.startsWith("node:") || isListed || allowed.includes(specifier);
}

for (const [name, allowed] of arrows) {
  check(`packages/${name.split("/")[1]}/src`, name === "@redline/cli" ? [...allowed, "redline/reference"] : allowed);
}
check("reference_lab", ["redline"]);

console.log(problems.join("\n") || "Imports point one way.");
process.exitCode = problems.length > 0 ? 1 : 0;
