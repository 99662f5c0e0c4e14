import { readFileSync } from "node:fs";
import { badInput, messageOf } from "@redline/schemas";

export function readKeyFile(path: string): string {
  // A key given in place of its path must not end up in a log.
  if (path.includes("-----BEGIN")) throw badInput("--key takes the path of a PEM file, not the key itself.");
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    throw badInput(`Cannot read the key: ${messageOf(error)}`);
  }
}
