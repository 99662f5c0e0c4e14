import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ReportInput } from "@redline/report";
import { badInput, messageOf } from "@redline/schemas";
import { checkOutFolder } from "./capsule-place";

const FILES = { analysis: "analysis.json", markdown: "report.md", html: "report.html" };

/** Refuses, before any work is done, a folder where writing would break a capsule's seal or replace the source. */
export function checkReportFolder(folder: string, source: string): void {
  checkOutFolder(folder);
  const taken = Object.values(FILES)
    .map((name) => join(folder, name))
    .filter(existsSync);
  if (existsSync(source) && taken.some((file) => realpathSync(file) === realpathSync(source))) {
    throw badInput(`--out would replace ${source}; name another folder`);
  }
}

/** Gives the paths written. */
export async function writeReports(folder: string, report: ReportInput): Promise<string[]> {
  const { renderHtml, renderMarkdown } = await import("@redline/report");
  return [
    replace(join(folder, FILES.analysis), `${JSON.stringify(report.analysis, null, 2)}\n`),
    replace(join(folder, FILES.markdown), renderMarkdown(report)),
    replace(join(folder, FILES.html), await renderHtml(report)),
  ];
}

/** By renaming, so that no half-written file is left and a link to another file is not written through. */
function replace(file: string, text: string): string {
  const partial = `${file}.${process.pid}.partial`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(partial, text);
    renameSync(partial, file);
    return file;
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw badInput(`${file}  cannot be written: ${messageOf(error)}`);
  }
}
