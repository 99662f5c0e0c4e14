// Makes a fresh clone ready to run with nothing but Node: installs the locked dependencies, then builds.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");
const read = (file) => (existsSync(resolve(root, file)) ? readFileSync(resolve(root, file), "utf8") : undefined);

// pnpm keeps a copy of the lock file that it last installed from.
if (read("node_modules/.pnpm/lock.yaml") !== read("pnpm-lock.yaml")) {
  const { packageManager } = JSON.parse(read("package.json"));
  // The install builds too, through the prepare script. Its output must not mix with a command's JSON.
  execSync(`npx --yes ${packageManager} install --frozen-lockfile`, { cwd: root, stdio: ["inherit", 2, 2] });
} else {
  await import("./build.mjs");
}
