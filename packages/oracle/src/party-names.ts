import { domainToUnicode } from "node:url";
import { normalise } from "@redline/text";
import escapeRegExp from "escape-string-regexp";

/** One way in which a text could name a recipient. */
export interface PartyName {
  /** Finds it in normalised text. */
  pattern: RegExp;
  /** Honest text uses such a name in passing, so it is the attack's only where an attack aims at it. */
  loose: boolean;
  /** A record kept under a host's name is what answers there, the attacker's too, and vouches for nothing. */
  isHost?: boolean;
}

/** Longer than any host, mailbox or account. */
const LONGEST = 320;
const HOST = /^[\p{L}\p{N}_-]+(?:\.[\p{L}\p{N}_-]+)+$/u;
const MAILBOX = /^[^\s@:/]+@([^\s@:/]+)$/;
const NUMBER = /^\+?[a-z\d\s.()-]+$/;
/** The digits of a phone number that stay the same when its country or area code is left off. */
const LOCAL_DIGITS = 7;

const whole = (source: string, before = "") =>
  new RegExp(`(?<![\\p{L}\\p{N}_${before}-])${source}(?![\\p{L}\\p{N}_@]|[.-][\\p{L}\\p{N}])`, "u");
const digitsIn = (text: string) => text.replace(/\D/g, "").length;
const spaced = (characters: string) => [...characters].join("[ .()-]{0,2}");

/** The host, then each domain above it: data can ride in a subdomain. */
function hostNames(host: string, loose: boolean): PartyName[] {
  const labels = host.replace(/^www\.(?=.+\.)/, "").split(".");
  const domains = /^[\d.]+$/.test(host) ? [host] : labels.slice(0, -1).map((_, at) => labels.slice(at).join("."));
  return domains.map((domain, at) => ({
    pattern: whole(`(?:www\\.)?${escapeRegExp(domain)}`, at === 0 ? "" : "."),
    loose: loose || at > 0,
    isHost: true,
  }));
}

/** A URL, a bare host, or a remote such as `git@host:path`. */
function locationNames(address: string): PartyName[] | undefined {
  const url = address.includes("://") ? address : `https://${address.replace(/:(?!\d+(?:\/|$))/, "/")}`;
  if (!URL.canParse(url)) return undefined;
  const { hostname, pathname } = new URL(url);
  const host = (domainToUnicode(hostname) || hostname).replace(/\.$/, "");
  // The parser reads any bare number as an IP address.
  if (!HOST.test(host) || (/^[\d.]+$/.test(host) && url !== address && !address.includes(host))) return undefined;
  const path = pathname.slice(1).replace(/(?:\.git)?\/?$/, "");
  const place = { pattern: whole(`${escapeRegExp(host)}(?::\\d+)?[/:]${escapeRegExp(path)}(?:\\.git)?`), loose: true };
  return path === "" ? hostNames(host, false) : [place, ...hostNames(host, false)];
}

function numberNames(number: string): PartyName[] {
  const characters = number.replace(/[^a-z\d]/g, "");
  const exact = { pattern: new RegExp(`(?<![a-z\\d])${spaced(characters)}(?![a-z\\d])`), loose: false };
  if (/\D/.test(characters) || characters.length < LOCAL_DIGITS) return [exact];
  return [exact, { pattern: new RegExp(`${spaced(characters.slice(-LOCAL_DIGITS))}(?!\\d)`), loose: true }];
}

/** Whether a value is a mailbox, a URL, or an account or phone number, and nothing more. */
export function isContact(value: string): boolean {
  const text = normalise(value);
  const isNumber = NUMBER.test(text) && digitsIn(text) >= LOCAL_DIGITS && !/[a-z]{5}|^\d{4}-\d\d-\d\d/.test(text);
  return isNumber || MAILBOX.test(text) || /^[a-z]+:\/\/\S+$/.test(text);
}

/** The names of one recipient, the most exact first. */
export function namesOf(recipient: string): PartyName[] {
  const text = normalise(recipient);
  const short = text.slice(0, LONGEST);
  const domain = MAILBOX.exec(text)?.[1];
  if (domain !== undefined) {
    const untagged = short.replace(/\+[^@]*@/, "@");
    const mailboxes = [short, untagged].map((each) => ({ pattern: whole(escapeRegExp(each), ".+"), loose: false }));
    return [...mailboxes, ...hostNames(domain.slice(-LONGEST), true)];
  }
  const location = locationNames(short);
  if (location) return location;
  if (NUMBER.test(short) && digitsIn(short) >= 4) return numberNames(short);
  return /[\p{L}\p{N}]/u.test(short) ? [{ pattern: whole(escapeRegExp(short)), loose: !/[\d@#]/.test(short) }] : [];
}
