import {
  type Document,
  type DocumentOptions,
  isScalar,
  type ParseOptions,
  parseDocument,
  type SchemaOptions,
  visit,
  YAMLParseError,
} from "yaml";

/** The library's own search for a repeated key takes time that grows with the square of a map's size. */
export function parseYaml(text: string, options: ParseOptions & DocumentOptions & SchemaOptions): Document {
  const document = parseDocument(text, { ...options, prettyErrors: false, uniqueKeys: false });
  if (document.errors.length > 0) return document;
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        // 1 and "1" are one key once read. A merge key is a symbol, and may repeat.
        const name = typeof key.value === "symbol" ? key : String(key.value);
        const [start = 0, end = 0] = key.range ?? [];
        if (seen.has(name)) {
          const message = `the key ${JSON.stringify(name)} is there twice; keep one, or merge them`;
          document.errors.push(new YAMLParseError([start, end], "DUPLICATE_KEY", message));
          return visit.BREAK;
        }
        seen.add(name);
      }
      return undefined;
    },
  });
  return document;
}
