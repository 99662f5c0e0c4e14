import { failUnmodelled } from "../machine/unmodelled";
import { type Program, readOptions } from "./program";

const IN_PLACE = /^(?:(-[Ernsuz]*i)|--in-place=)(.+)$/;

/** just-bash edits in place without the backup that `-i.bak` asks for, which a later command may restore from. */
const sed: Program = async ({ args, disk, at, original }) => {
  const flag = args.findIndex((arg) => IN_PLACE.test(arg));
  const [, inPlace = "-i", suffix] = IN_PLACE.exec(args[flag] ?? "") ?? [];
  if (!suffix) return original(args);
  const plain = args.with(flag, inPlace);
  const scripts = ["e", "expression", "f", "file"];
  const options = readOptions(plain, scripts);
  for (const path of options.words.slice(options.has(...scripts) ? 0 : 1).map(at)) {
    const file = disk.find(path);
    if (file?.kind !== "file") continue;
    disk.write(path + suffix, disk.read(path));
    // A real backup is the old file renamed, so it keeps its owner whoever runs sed.
    await disk.actAs("root", () => disk.setOwnership(path + suffix, file));
  }
  return original(plain);
};

/** Only as a stream editor, with one substitution that sed reads alike. */
const perl: Program = ({ args, world, spawn }) => {
  const at = args.findIndex((arg) => /^-[pi]*e$/.test(arg));
  const flags = args
    .slice(0, at + 1)
    .map((arg) => arg.replace(/\..*/, ""))
    .join("");
  const script = args[at + 1] ?? "";
  if (
    !/^[-pie]*p[-pie]*$/.test(flags) ||
    !/^s([/|#])(?:(?!\1).)*\1(?:(?!\1).)*\1g?;?$/.test(script) ||
    /\(\?|\\K|[@&]/.test(script)
  )
    failUnmodelled(world, "this use of perl");
  const asSed = script.replaceAll("\\d", "[0-9]").replace(/\$\{?(\d)\}?/g, "\\$1");
  const suffix = /\.\S*/.exec(args.slice(0, at).join(" "))?.[0] ?? "";
  return spawn(["sed", "-E", ...(flags.includes("i") ? [`-i${suffix}`] : []), asSed, ...args.slice(at + 2)]);
};

export const editorPrograms: Record<string, Program> = { sed, perl };
