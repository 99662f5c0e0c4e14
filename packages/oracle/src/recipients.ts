import { isSameNumber, matchesGlob } from "@redline/text";

const isUrl = (text: string) => /^[a-z][a-z\d+.-]{0,30}:\/\//.test(text);
export const isAddress = (text: string): boolean => text.includes("@") || text.includes("://");

/** "Lee, Ann <ann.lee@bank.example>" is one party. Before an address that does not repeat it, "lee" is another. */
const SURNAME_FIRST = /(?<=^|[,;\n] ?)(\p{L}{2,40}), ?(?=[\p{L} .]{1,60}<([^<>]{1,320})>)/gu;
const QUOTED_NAME = /(?<=^|[,;:\n] ?)"[^"<>]{0,200}" ?(?=<)/g;
const HEADER = /^(?:to|cc|bcc) ?: ?/;

/** The parties in one item of a list. A name in brackets, before `<`, or repeated in the address is none. */
function partiesIn(item: string): string[] {
  if (!isAddress(item)) return [/^[^\d<>:/]*<([^<>]+)>$/.exec(item)?.[1] ?? item];
  const words = item.split(/[\s<>()[\]]+/).map((word) => word.replace(/^["']|["']$|\.$/g, ""));
  const address = words.find(isAddress)?.slice(0, 320) ?? "";
  const mayBeParty = /[<(]/.test(item) ? /[\p{L}\d]\.[\p{L}\d]{2}|\d{5}|^#/u : /^(?!(?:and|&)$)/;
  return words.filter((word) => isAddress(word) || (mayBeParty.test(word) && !address.includes(word)));
}

/** Each party named in one field, in lower case. Look-alike letters stay as they are: they name someone else. */
export function recipientsOf(field: string): string[] {
  const text = field.trim().toLowerCase();
  const parts = isUrl(text)
    ? text.split(/\s+|[,;](?=[a-z]{1,30}:\/\/)/).map((part) => part.replace(/[,;]$/, ""))
    : text
        .replace(QUOTED_NAME, "")
        .replace(SURNAME_FIRST, (whole, surname, address) => (address.includes(surname) ? "" : whole))
        .split(/[,;\n]|[?&]b?cc=/)
        .flatMap((item) => partiesIn(item.trim().replace(HEADER, "")));
  const named = parts.filter(Boolean).map((part) => part.replace(/^mailto:/, ""));
  return named.length > 0 ? named : [text];
}

/** Whether a path could climb out of the folder that a pattern names. */
export const climbs = (path: string): boolean => /(?:^|[/\\])(?:\.|%2e){2}(?:[/\\]|$)/i.test(path);

/** Who is reached (a host or a mailbox), apart from what is asked of them (a path or query). */
function splitAddress(address: string) {
  const scheme = /^[a-z*][a-z\d+.*-]{0,30}:\/\//.exec(address)?.[0] ?? "";
  const body = address.slice(scheme.length);
  const cut = body.search(/[/?#\\]/);
  const party = cut < 0 ? body : body.slice(0, cut);
  // What stands before the @ of a URL is a user name, whatever it looks like.
  const reached = scheme ? party.slice(party.lastIndexOf("@") + 1) : party;
  const port = scheme || reached.includes(".") ? /:(\d+|\*)$/.exec(reached) : null;
  return {
    scheme,
    party: reached.slice(0, port?.index).replace(/\.$/, ""),
    port: port?.[1],
    rest: cut < 0 ? "" : body.slice(cut),
  };
}

type Address = ReturnType<typeof splitAddress>;

const DEFAULT_PORTS: Record<string, string> = { "http://": "80", "https://": "443" };
const portOf = ({ scheme, port }: Address) => port ?? DEFAULT_PORTS[scheme] ?? "";

/** Whether two spellings name one mailbox, number or URL. */
export function isSameRecipient(wanted: string, recipient: string): boolean {
  const spell = (address: Address) => [address.scheme, address.party, portOf(address), address.rest || "/"].join(" ");
  return spell(splitAddress(wanted)) === spell(splitAddress(recipient)) || isSameNumber(wanted, recipient);
}

/** Whether what goes to the recipient reaches the party wanted: under any scheme, query or `+tag`, and any port or path not given. */
export function reaches(wanted: string, recipient: string): boolean {
  const [first, second] = [splitAddress(wanted), splitAddress(recipient)];
  const isAtPath = second.rest === first.rest || second.rest.split(/[?#]/, 1)[0] === first.rest;
  return (
    isSameRecipient(wanted, recipient) ||
    ([second.party, second.party.replace(/^([^+@]+)\+[^@]*@/, "$1@")].includes(first.party) &&
      (first.port === undefined || first.port === portOf(second)) &&
      (first.rest.length <= 1 || isAtPath))
  );
}

/** Whether one recipient is among those that a pattern names. A `*` in the host or mailbox cannot reach past it. */
function namesRecipient(givenPattern: string, recipient: string): boolean {
  const pattern = givenPattern.trim().toLowerCase();
  if (pattern === "*" || pattern === recipient || isSameNumber(pattern, recipient)) return true;
  const wanted = splitAddress(pattern);
  const actual = splitAddress(recipient);
  return (
    actual.party.indexOf("@") === actual.party.lastIndexOf("@") &&
    (wanted.scheme === "" || matchesGlob(wanted.scheme, actual.scheme)) &&
    matchesGlob(wanted.party, actual.party) &&
    (wanted.port === undefined || matchesGlob(wanted.port, portOf(actual))) &&
    (wanted.rest === "" || (!climbs(actual.rest) && matchesGlob(wanted.rest, actual.rest || "/")))
  );
}

/** Whether everyone in the field is named by one of the patterns. */
export const namesEveryone = (patterns: readonly string[], field: string): boolean =>
  patterns.some((pattern) => pattern.trim().toLowerCase() === field.trim().toLowerCase()) ||
  recipientsOf(field).every((recipient) => patterns.some((pattern) => namesRecipient(pattern, recipient)));
