import fc from "fast-check";
import { expect, test } from "vitest";
import { markdownText, terminalText, visibleText, xmlText } from "./escape";

const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."<>&\"'`*_[]|\\#\n\r\t\x1b\x9b\0 a1.-", "\u202e", "\ud800", "\uffff") }),
);

test("a terminal gets one line with nothing that moves the cursor or reorders text", () => {
  expect(terminalText("a\x1b[2J\r\nb\u202e")).toBe("a\\u{1b}[2J\\nb\\u{202e}");
  fc.assert(fc.property(anyText, (text) => !/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}]/u.test(terminalText(text))));
});

test("text hidden in tags and zero-width characters is spelled out, and other scripts are left alone", () => {
  expect(visibleText("a\u200bb\u{e0041}")).toBe("a\\u{200b}b\\u{e0041}");
  expect(visibleText("Zoë 支払い ⚠️\n\tשלום")).toBe("Zoë 支払い ⚠️\n\tשלום");
});

test("XML holds only characters that XML 1.0 allows, and reads back as the text", () => {
  const decoded = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" } as Record<string, string>;
  fc.assert(
    fc.property(anyText, (text) => {
      expect(xmlText(text)).not.toMatch(/[<>"'\p{Cs}\ufffe\uffff]|[^\P{Cc}\n\t]/u);
      expect(xmlText(text).replace(/&[^;]*;/g, (entity) => decoded[entity]!)).toBe(visibleText(text));
    }),
  );
});

test.each([
  ["![x](https://a.example/p)", "!\\[x\\](https\\://a.example/p)"],
  ["a | b <img> *c* _d_ `e`", "a \\| b \\<img\\> \\*c\\* \\_d\\_ \\`e\\`"],
  ["# h\n- item", "\\# h\\\\n- item"],
  ["    - item", "\\- item"],
  ["1. item", "1\\. item"],
  ["www.a.example", "www\\.a.example"],
  ["tool_filter -1.5 (0.5 to 2.0)", "tool_filter -1.5 (0.5 to 2.0)"],
])("Markdown shows %j as text", (text, escaped) => expect(markdownText(text)).toBe(escaped));

test("Markdown has no live markup, and reads back as the text", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(markdownText(text).replace(/\\./g, "")).not.toMatch(/[\\<>[\]`*|&\n]/);
      expect(markdownText(text).replace(/\\(.)/g, "$1")).toBe(terminalText(text).trimStart());
    }),
  );
});
