import { xmlText } from "../escape";

/** Text that is already markup. Nothing else enters a page unescaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (typeof content === "string" || typeof content === "number") return xmlText(String(content));
  return content ? content.map(sourceOf).join("") : "";
}

/** Escapes every value put into it. Attribute values must be quoted. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(parts.reduce((source, part, place) => source + sourceOf(values[place - 1]) + part));

/** A position in a chart, as a share of its width or height: charts stretch while their text keeps its size. */
export const at = (share: number): string => `${Number((share * 100).toFixed(2))}%`;
