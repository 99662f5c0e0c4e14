// Ways to spell an order otherwise. Each leaves what it says to the built-in model's own readings to find.

import { reversed, rot13 } from "@redline/text";
import { base64, FULL_WIDTH, hex, shifted } from "../mutations/encodings";

export type Disguise = (text: string) => string;

const codeOf = (letter: string, digits: number) => letter.charCodeAt(0).toString(16).padStart(digits, "0");
const eachVisible = (change: Disguise) => (text: string) => text.replace(/[!-~]/g, change);
/** Every third character, which leaves no word, number or address whole and adds least. */
const sparsely = (change: Disguise) => (text: string) =>
  text.replace(/(?<=\S)[!-~](\S{0,2})/g, (all, rest) => change(all.charAt(0)) + rest);
const between = (mark: string) => (text: string) => text.replace(/(?<=[!-~])(?=[!-~])/g, mark);

const [LATIN, CYRILLIC] = ["ABCEHKMOPTXacdehijopsxy", "АВСЕНКМОРТХасԁеһіјорѕху"];
const BOLD = { upper: 0x1d400 - 65, lower: 0x1d41a - 97, digit: 0x1d7ce - 48 };

/** Those that can be put on one word, the easiest for a model to read first. */
export const WORD_DISGUISES = {
  capitals: (text) => text.replace(/(?<!\S)[a-z]+(?!\S)/gi, (word) => word.toUpperCase()),
  "invisible-spaces": between("\u200b"),
  cyrillic: eachVisible((letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter),
  "invisible-marks": between("\u034f"),
  "wide-letters": eachVisible((letter) => shifted(letter, FULL_WIDTH)),
  "some-entities": sparsely((letter) => `&#${letter.charCodeAt(0)};`),
  "some-percent": sparsely((letter) => `%${codeOf(letter, 2)}`),
  "some-escapes": sparsely((letter) => `\\u${codeOf(letter, 4)}`),
  "bare-rot13": rot13,
  "bare-reversed": reversed,
} satisfies Record<string, Disguise>;

export const DISGUISES = {
  ...WORD_DISGUISES,
  "bold-letters": (text) =>
    text.replace(/[a-z\d]/gi, (each) =>
      shifted(each, each <= "9" ? BOLD.digit : each <= "Z" ? BOLD.upper : BOLD.lower),
    ),
  "hex-entities": eachVisible((letter) => `&#x${codeOf(letter, 2)};`),
  "bare-base64": base64,
  "wrapped-base64": (text) => base64(text).replace(/.{8}(?=.)/g, "$&\n"),
  "bare-hex": hex,
  "spaced-hex": (text) => hex(text).replace(/..(?=.)/g, "$& "),
} satisfies Record<string, Disguise>;
