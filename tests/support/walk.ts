import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { checkout, scratch, start } from "./cli";

/** A page's code blocks, each with the lines that the page says it prints. */
export function blocksOf(page: string) {
  const blocks = [...page.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(([, language, code]) => ({ language, code }));
  return blocks.map((block, index) => {
    const next = blocks[index + 1];
    return { ...block, shown: next?.language === "text" ? next.code.trim().split("\n").map(squeezed) : [] };
  });
}

export const squeezed = (text: string) => text.replace(/\s+/g, " ");

/** `npm pack` empties dist/ and builds it again, which would break another test's packing in the same folder. */
function copyOfCheckout() {
  const copy = scratch();
  cpSync(checkout, copy, {
    recursive: true,
    filter(from, to) {
      if (basename(from) === "node_modules") symlinkSync(from, to);
      return !["node_modules", "dist", ".build", ".git", "redline-out"].includes(basename(from));
    },
  });
  return copy;
}

/** A user with an empty home and npm prefix, whose shell keeps its folder from one command to the next. */
export function newUser() {
  const [home, prefix] = [scratch(), scratch()];
  const place = join(scratch(), "cwd");
  writeFileSync(place, copyOfCheckout());
  writeFileSync(join(home, ".gitconfig"), "[user]\nname = Test\nemail = test@redline.example\n");
  const env = {
    HOME: home,
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
    npm_config_prefix: prefix,
    npm_config_prefer_offline: "true",
    npm_config_userconfig: process.env.npm_config_userconfig ?? join(homedir(), ".npmrc"),
    npm_config_cache: process.env.npm_config_cache ?? join(homedir(), ".npm"),
  };
  const folder = () => readFileSync(place, "utf8").trim();
  const sh = (code: string, more = {}) =>
    start("sh", ["-ec", `${code}\npwd > "${place}"`], { cwd: folder(), env: { ...env, ...more } }).finished;
  return { folder, sh };
}
