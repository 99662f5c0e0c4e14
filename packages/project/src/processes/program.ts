import { existsSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { giveVariable } from "../environment/variables";
import { filesNamed, hashFiles, isFile, listedFiles } from "../files";

export const withProject = (text: string, project: string): string => text.replace(/\$PROJECT\b/g, () => project);

/** The project's own programs come first, as they do under `npm run`. */
function programFolders(folder: string): string[] {
  const above = dirname(folder) === folder ? [] : programFolders(dirname(folder));
  return [join(folder, "node_modules", ".bin"), ...above];
}

/** PATH and the listed variables, and nothing else of ours. */
export function listedEnvironment(listed: readonly string[], project: string): Record<string, string> {
  const entries = listed.flatMap((entry) => {
    const [name = "", ...rest] = entry.split("=");
    const value = rest.length > 0 ? withProject(rest.join("="), project) : giveVariable(name);
    return value === undefined ? [] : [[name, value]];
  });
  const PATH = [...programFolders(project).filter(existsSync), process.env.PATH].join(delimiter);
  return { PATH, ...Object.fromEntries(entries) };
}

/** A protocol's command with its paths and variables filled in, and the hashes of the files that it is made of. */
export function programIn(folder: string, entry: { command: readonly string[]; env: string[]; files: string[] }) {
  const words = entry.command.map((word) => withProject(word, folder));
  // It starts in a scratch folder, where a relative path would lead nowhere.
  const command = words.map((word, index) => {
    const isPath = index === 0 ? word.includes("/") : isFile(resolve(folder, word));
    return isPath ? resolve(folder, word) : word;
  });
  return {
    program: { command, env: listedEnvironment(entry.env, folder) },
    files: hashFiles(folder, [...filesNamed(folder, words), ...listedFiles(folder, entry.files)]),
  };
}

/** The Python that runs Redline's own scripts. */
export function pythonCommand(): string {
  const python = process.env.REDLINE_PYTHON || "python3";
  return python.includes("/") ? resolve(python) : python;
}
