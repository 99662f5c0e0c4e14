/** Text from a file, cut short and quoted for a message. */
export const quote = (text: string): string => JSON.stringify(text.length > 80 ? `${text.slice(0, 80)}…` : text);

export function quoteSome(texts: readonly string[]): string {
  const shown = texts.slice(0, 12).map(quote).join(", ");
  return texts.length > 12 ? `${shown} and ${texts.length - 12} more` : shown;
}
