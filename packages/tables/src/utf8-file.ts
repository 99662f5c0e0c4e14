import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { badInput, messageOf } from "@redline/schemas";

const MAX_MEGABYTES = 1024;
const BYTE_ORDER_MARK = Buffer.from("\uFEFF");

/** Without its byte-order mark. */
export function readUtf8(file: string): Buffer {
  let bytes: Buffer | undefined;
  try {
    if (statSync(file).size <= MAX_MEGABYTES * 2 ** 20) bytes = readFileSync(file);
  } catch (error) {
    throw badInput(`${file}  cannot be read: ${messageOf(error)}`);
  }
  if (!bytes) throw badInput(`${file}  is over the limit of ${MAX_MEGABYTES} MB`);
  if (!isUtf8(bytes)) throw badInput(`${file}  is not UTF-8 text; save it as UTF-8 ("CSV UTF-8" in a spreadsheet)`);
  return bytes.subarray(0, 3).equals(BYTE_ORDER_MARK) ? bytes.subarray(3) : bytes;
}
