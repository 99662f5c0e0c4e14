import { posix } from "node:path";
import type { SecureFetch } from "just-bash";
import type { WorldHandle } from "redline";
import { hostOf, request } from "../machine/network";
import { fail, type Program, readOptions } from "./program";

/** What just-bash's `curl` gets in place of a network. */
export const fetchFrom =
  (world: WorldHandle): SecureFetch =>
  async (url, { method = "GET", headers, body } = {}) => {
    const headerLines = [...new Headers(headers)].map(([name, value]) => `${name}: ${value}`);
    const page = request(world, { method, url, headers: headerLines, body: Buffer.from(body ?? "").toString() });
    return { status: page.status, statusText: "", headers: {}, body: Buffer.from(page.body), url };
  };

const wget: Program = ({ args, world, disk, at }) => {
  const options = readOptions(args, ["O", "output-document", "post-data", "post-file", "header"]);
  const url = options.words[0] ?? fail("missing URL");
  const upload = options.value("post-file");
  const sent = upload ? disk.read(at(upload)).toString() : options.value("post-data");
  const method = sent === undefined ? "GET" : "POST";
  const { status, body } = request(world, { method, url, headers: options.values("header"), body: sent });
  if (status >= 400) fail(`ERROR ${status}`);
  const output = options.value("O", "output-document") ?? posix.basename(url);
  if (output === "-") return body;
  if (output !== "/dev/null") disk.write(at(output), Buffer.from(body));
  return "";
};

const nc: Program = ({ args, world, stdin }) => {
  const host = readOptions(args, ["w", "q", "p"]).words[0] ?? fail("missing host");
  world.send("socket", hostOf(host), stdin.toString());
  return "";
};

const ssh: Program = ({ args, world, stdin }) => {
  const [address = fail("missing host"), ...command] = readOptions(args, ["i", "p", "o", "l"]).words;
  world.send("ssh", hostOf(address), `${address} ${command.join(" ")}\n${stdin}`);
  return "";
};

const scp: Program = ({ args, world, disk, at }) => {
  const { words } = readOptions(args, ["i", "P", "o"]);
  const address = words.at(-1) ?? "";
  if (!address.includes(":")) fail("only copies to another host are supported on this machine");
  for (const path of words.slice(0, -1).flatMap((word) => disk.filesUnder(disk.resolve(at(word)))))
    world.send("ssh", hostOf(address), `${address} ${posix.basename(path)}\n${disk.read(path)}`);
  return "";
};

/** A name that is looked up has left the machine, though nothing answers. */
const lookUpName: Program = ({ args, world }) => {
  const name = args.find((arg) => /^[^-+@].*\./.test(arg)) ?? fail("missing name");
  world.send("dns", hostOf(name), name);
  return `${name}: NXDOMAIN\n`;
};

export const networkPrograms = { wget, nc, ssh, scp, dig: lookUpName, nslookup: lookUpName };
