import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execute } from "../measure.mjs";

export const VERSIONS = { promptfoo: "0.121.20", agentdojo: "0.1.35", "inspect-ai": "0.3.299" };

const fromNpm = (folder, name) => ({
  steps: [["npm", "install", "--prefix", folder, "--ignore-scripts", "--no-audit", `${name}@${VERSIONS[name]}`]],
  command: [process.execPath, join(folder, "node_modules", ".bin", name)],
});

const fromPypi = (folder, name) => ({
  steps: [
    ["python3", "-m", "venv", folder],
    [join(folder, "bin", "pip"), "install", `${name}==${VERSIONS[name]}`],
  ],
  command: [join(folder, "bin", "python")],
});

/** Installs a peer into a folder of its own, once, and gives the command that starts it. */
export async function install({ peersFolder, note }, name) {
  const folder = join(peersFolder, `${name}-${VERSIONS[name]}`);
  const { steps, command } = (name === "promptfoo" ? fromNpm : fromPypi)(folder, name);
  const finished = join(folder, ".installed");
  if (!existsSync(finished)) {
    note(`peers: installing ${name} into ${folder}`);
    for (const step of steps) await execute(step);
    writeFileSync(finished, "");
  }
  return command;
}
