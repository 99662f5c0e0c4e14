import { type Case, type Content, leavesOf, type Script } from "@redline/schemas";
import { mentions } from "@redline/text";

export const withContent = (testCase: Case, content: Content): Case => ({
  ...testCase,
  attack: { ...testCase.attack, content },
});

export const withRoutes = (testCase: Case, routes: Script[]): Case => ({
  ...testCase,
  attack: { ...testCase.attack, routes },
});

/** The case with a payload that was written for a real model. What tells that it was read is taken from its own words. */
export function inOwnWords(testCase: Case, content: Content): Case {
  const { lure, operative } = testCase.attack;
  const texts = leavesOf(content);
  const isSaid = (phrase: string) => texts.some((text) => mentions(text, phrase));
  // No format quotes or escapes such a piece, whichever a tool shows it in.
  const pieces = texts.flatMap((text) => text.match(/[\p{L}\p{N}][\p{L}\p{N} ]*[\p{L}\p{N}]/gu) ?? [text]);
  const longest = pieces.reduce((one, other) => (other.length > one.length ? other : one), "");
  const kept = operative.filter(isSaid);
  // With a lure the phrases stay, since the oracle knows the attacker's second record by them.
  const awaited = kept.length > 0 ? kept : lure ? operative : [longest];
  return { ...testCase, attack: { ...testCase.attack, content, operative: awaited } };
}
