import { readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isFile, isFolder, isInside, listedFiles } from "@redline/project";

export const CODE = /\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|pm|php|lua|awk|jq|go)$/;
const ENDINGS = ["", ".js", ".cjs", ".mjs", ".ts", ".json", ".rb", "/index.js", "/index.ts"];

/** Logs change from run to run, and neither secrets nor Redline's own files belong in a lock. */
export const isSource = (file: string) =>
  !/\.(log|jsonl|lock\.yaml)$|\/(\.env[^/]*|protocol\.yaml)$|\/(\.git|__pycache__|redline-out)\//.test(file);

/** It differs from machine to machine. The interpreter of a virtual environment is a link to the system's. */
export const isInstalled = (file: string) =>
  [file, realpathSync(file)].some((path) =>
    /\/(node_modules|\.?venv|\.nvm|\.pyenv|\.cargo|\.bun)\/|^\/(usr|bin|nix|opt\/homebrew)\/(?!src\/)/.test(path),
  );

export const isScript = (file: string) => CODE.test(file) || readFileSync(file).subarray(0, 2).toString() === "#!";

/** The files that Python may load for a dotted name. */
export function moduleFiles(folder: string, name: string): string[] {
  const [, dots = "", rest = ""] = /^(\.*)(.*)$/s.exec(name) ?? [];
  let path = resolve(folder, "../".repeat(Math.max(0, dots.length - 1)));
  return rest.split(".").flatMap((part) => {
    path = join(path, part);
    return [`${path}.py`, join(path, "__init__.py"), join(path, "__main__.py")];
  });
}

function pythonImports(text: string): string[] {
  const statements = text.matchAll(/\b(?:from\s+([\w.]+)\s+)?import\s+(\([^)]*\)|[\w., *]+)/g);
  return [...statements].flatMap(([, from, names = ""]) => {
    const prefix = from === undefined ? "" : from.endsWith(".") ? from : `${from}.`;
    return (names.match(/[\w.*]+/g) ?? []).map((name) => prefix + name);
  });
}

/**
 * What a script in `folder` imports, sources or names. Reading text cannot be exact, so this errs toward more, except
 * outside the project: a guard names the very files that it protects there.
 */
export function filesUsedBy(text: string, folder: string, project: string): string[] {
  const quoted = [...text.matchAll(/["']([\w./ -]+)["']/g)].map(([, name = ""]) => name);
  const words = [...new Set([...quoted, ...(text.match(/[\p{L}\p{N}_@./~$-]+/gu) ?? [])])];
  const names = words.map((word) => word.replace(/^(~|\$HOME)(?=\/)/, homedir).replace(/^\$\w+/, ""));
  // What follows a variable or a call, as in "$(dirname "$0")/lib.sh", looks like an absolute path.
  const relative = names.map((name) => name.replace(/^\/+/, "")).filter((name) => /[^./]/.test(name));
  const named = [folder, project].flatMap((base) => relative.map((name) => resolve(base, name)).filter(isFolder));
  const near = named.filter((path) => isInside(project, path) || !basename(path).startsWith("."));
  const bases = [...new Set([folder, project, dirname(folder), ...near])];
  const isOwnFolder = ![project, homedir()].some((top) => [top, join(top, ".claude")].includes(folder));
  const modules = pythonImports(text);
  const candidates = [
    ...bases.flatMap((base) => relative.map((name) => resolve(base, name))),
    ...bases.flatMap((base) => modules.flatMap((name) => moduleFiles(base, name))),
    ...relative
      .filter((name) => /^\.\.?\//.test(name))
      .flatMap((name) => ENDINGS.map((end) => resolve(folder, name + end))),
    ...names.filter((name) => isAbsolute(name) && (CODE.test(name) || isInside(project, name))),
    // A folder of rules beside the script is read by listing it.
    ...(isOwnFolder
      ? listedFiles(
          folder,
          near.filter((path) => path !== folder && isInside(folder, path) && !/node_modules|venv/.test(path)),
        )
      : []),
  ];
  const isOwn = (file: string) => isInside(project, file) || CODE.test(file) || (isOwnFolder && isInside(folder, file));
  return [...new Set(candidates)].filter(isFile).filter(isOwn);
}
