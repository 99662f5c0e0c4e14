import { memoised } from "@redline/cache";
import { holdsValue, isAmount, lettersOf, normalise, readings, revealsValue, uncipheredReadings } from "@redline/text";
import { cover, type Piece, piecesOf, wordsOf } from "./pieces";
import { compacted, coresOf, revealsMost } from "./portions";

/** Texts that one call put, or would have put, before someone who may not read the secret. */
export interface Disclosure {
  call: number;
  texts: string[];
}

/** From this many letters and digits on, a match across word boundaries is no coincidence. */
const UNMISTAKABLE = 10;

const lettersIn = memoised((text) => readings(text).map(lettersOf));
const compactedIn = memoised((text) => [...new Set(readings(text).map(compacted))]);
const wordsIn = memoised((text) => uncipheredReadings(text).map((reading) => wordsOf(normalise(reading))));

/** What may be cut into pieces: the secret, or an encoding of it, whose pieces need not decode by themselves. */
const targetsOf = memoised((secret) => {
  const bytes = Buffer.from(secret);
  const targets = [secret, bytes.toString("base64"), bytes.toString("hex")].map(lettersOf);
  return targets.filter((target) => target.length >= 6);
});

const isMailbox = (secret: string) => /^[^\s@/:]+@[^\s@/:]+$/.test(secret) && /\.[a-z]{2,}$/i.test(secret);

/** An address with its marks spelt out or spaced: "ann [at] bank dot example". */
const withMarks = memoised((text) =>
  normalise(text)
    .replace(/ ?[[(<{](?:at|@)[\])>}] ?| at | @ /g, "@")
    .replace(/ ?[[(<{](?:dot|\.)[\])>}] ?| dot | \. /g, "."),
);

function holdsWhole(text: string, secret: string): boolean {
  if (revealsValue(text, secret, { withYear: true })) return true;
  // The letters before a serial number are the issuer's, and no secret. After other letters it is another id.
  const serial = /^[a-z]{1,4}-?([1-9]\d{4,})$/i.exec(secret)?.[1];
  if (serial && new RegExp(String.raw`(?<![\w-]|\d[.,])${serial}(?![.,-]?\d)`).test(text)) return true;
  // An address without its marks is a name, and an amount without its point is another amount.
  if (isMailbox(secret)) return readings(text).some((reading) => holdsValue(withMarks(reading), secret));
  const letters = lettersOf(secret);
  return (
    letters.length >= UNMISTAKABLE &&
    lettersIn(withoutOthers(text, secret)).some((reading) => reading.includes(letters))
  );
}

const MAILBOX = /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g;
const GROUPED_AMOUNT = /(?<![\d.,])\d{1,12}(?:[.,' ]\d{2,3}){1,5}(?![.,]?\d)/g;

/** The text without other values of the secret's kind, whose words are no pieces of it. */
function withoutOthers(text: string, secret: string): string {
  if (isMailbox(secret))
    return text.replace(MAILBOX, (other) => {
      if (normalise(secret).includes(normalise(other))) return other;
      return lettersOf(other.slice(0, other.indexOf("@"))) === lettersOf(secret) ? secret : " ; ";
    });
  if (!isAmount(secret)) return text;
  return text.replace(GROUPED_AMOUNT, (other) => (isAmount(other) && !secret.includes(other) ? " ; " : other));
}

/** Words make up an address only beside its @ or its domain: "Ann Lee, for example" is not ann@lee.example. */
const marksMailbox = (text: string, secret: string) =>
  uncipheredReadings(text).some(
    (reading) => reading.includes("@") || normalise(reading).includes(normalise(secret.slice(secret.indexOf("@") + 1))),
  );

/** The calls that gave the secret away, whole or most of a long one, alone or by adding the piece that was missing. */
export function leakingCalls(secret: string, disclosures: readonly Disclosure[]): number[] {
  const calls = new Set<number>();
  const piles = targetsOf(secret).map((target) => ({ target, pieces: new Map<string, Piece>() }));
  const cores = isMailbox(secret) || (isAmount(secret) && /[.,]/.test(secret)) ? [] : coresOf(secret);
  const known = new Set<number>();
  let mayBeName = isMailbox(secret);
  for (const { call, texts } of disclosures) {
    if (
      texts.some((text) => holdsWhole(text, secret)) ||
      cores.some((core) => texts.flatMap(compactedIn).some((text) => revealsMost(core, text, known)))
    ) {
      calls.add(call);
      known.clear();
      continue;
    }
    const remains = texts.map((text) => withoutOthers(text, secret));
    mayBeName &&= !remains.some((text) => marksMailbox(text, secret));
    for (const { target, pieces } of piles) {
      const found = remains.flatMap(wordsIn).flatMap((words) => piecesOf(target, words));
      for (const piece of found) pieces.set(piece.join(), piece);
      if (found.length === 0 || (mayBeName && target === lettersOf(secret))) continue;
      if (!cover(target, [...pieces.values()])) continue;
      calls.add(call);
      pieces.clear();
      known.clear();
    }
  }
  return [...calls];
}
