import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const root = resolve(import.meta.dirname, "..");

/** Bundles the workspace into one folder. Split chunks keep heavy modules out of commands that do not use them. */
export async function bundle(outdir) {
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: {
      cli: "packages/cli/src/main.ts",
      index: "packages/api/src/index.ts",
      reference: "reference_lab/index.ts",
      "block-thread": "packages/runner/src/block-thread.ts",
    },
    outdir,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    packages: "external",
    logLevel: "warning",
  });
}
