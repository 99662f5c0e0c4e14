import type { Endpoint } from "./endpoint";

/** A shorter key is a placeholder such as "ollama", which a reply may well hold as a word. */
const SHORTEST_REAL_KEY = 16;
const LONGEST_QUOTE = 500;

const realKeysOf = ({ secrets }: Endpoint) => secrets.filter((secret) => secret.length >= SHORTEST_REAL_KEY);

const withoutSecrets = (text: string, secrets: readonly string[]): string =>
  secrets.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);

/** The model's own text, which may repeat a key. */
export const withoutKeys = (text: string, endpoint: Endpoint): string => withoutSecrets(text, realKeysOf(endpoint));

/** A server's words, fit for a terminal and a capsule. */
export function quoted(text: string, endpoint: Endpoint): string {
  // Servers echo the two ends of a key.
  const ends = realKeysOf(endpoint).flatMap((key) => [key.slice(0, 8), key.slice(-4)]);
  return withoutSecrets(text, endpoint.secrets)
    .replaceAll(new URL(endpoint.origin).host, "the server")
    .replace(/[\w*.…-]{4,}/g, (word) =>
      word.includes("***") || ends.some((end) => word.includes(end)) ? "[redacted]" : word,
    )
    .replace(/[\p{C}\s]+/gu, " ")
    .trim()
    .slice(0, LONGEST_QUOTE)
    .toWellFormed();
}
