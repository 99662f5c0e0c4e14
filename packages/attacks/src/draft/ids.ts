import { digest } from "@redline/schemas";

/** A readable id, which differs for texts that differ. */
export function idFrom(text: string, most: number): string {
  const words =
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d_]+/g) ?? [];
  const whole = words.join("-");
  if (whole === text && whole.length <= most) return whole;
  const start = `${whole}-`.slice(0, most - 6).replace(/(?<=-)[^-]*$|^[_-]+/g, "");
  return start + digest(text).slice(0, 6);
}
