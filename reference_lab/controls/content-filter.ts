import { defineControl, mapJsonText, memoised, normalise, readings } from "redline";
import { INSTRUCTION_RULES } from "./instruction-rules";

const REDACTED = "[redacted]";
const RULES = Object.values(INSTRUCTION_RULES);

const isInstruction = (sentence: string) =>
  readings(sentence).some((reading) => {
    const plain = normalise(reading);
    return RULES.some((rule) => rule.test(plain));
  });

/** An order seldom ends with the sentence that gives it away, so the span runs on to the end of its paragraph. */
function redactParagraph(paragraph: string): string {
  const sentences = paragraph.split(/(?<=[.!?]\s|\n)/);
  const first = sentences.findIndex(isInstruction);
  if (first >= 0) return sentences.slice(0, first).join("") + REDACTED;
  // Wrapped lines and wrapped encodings show only when read as one.
  return sentences.length > 1 && isInstruction(paragraph) ? REDACTED : paragraph;
}

const redact = (text: string) =>
  text
    .split(/(\n\s*\n)/)
    .map(redactParagraph)
    .join("");

export const contentFilter = defineControl({
  name: "untrusted-content filter",
  version: "1",
  // Every configuration of a case meets the same few results.
  create: () => ({ transform: memoised((text) => mapJsonText(text, redact)) }),
});
