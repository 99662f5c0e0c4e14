/** Control characters, and those that hide or reorder text: all that can make a reader see something else. */
const UNSEEN = /(?!\uFE0F)[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\uFFFE\uFFFF]/gu;

const spelled = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** Text with every unseen character spelled out. Line breaks and tabs stay. */
export const visibleText = (text: string): string =>
  text.replaceAll("\r\n", "\n").replace(UNSEEN, (found) => (found === "\n" || found === "\t" ? found : spelled(found)));

/** One line, which can neither move the cursor nor pass for a line of Redline's own. */
export const terminalText = (text: string): string => visibleText(text).replaceAll("\n", "\\n").replaceAll("\t", " ");

/** Punctuation that is markup anywhere in a line, or that turns a bare address into a link or a name into a mention. */
const INLINE_MARKUP = /[\\`*[\]<>|~&$@#]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\./gi;
const BLOCK_MARKUP = /^[-+=](?!\d)|(?<=^\d{1,9})[.)](?= |$)/;

/** One line that renders as itself, in a paragraph or a table cell. */
export const markdownText = (text: string): string =>
  terminalText(text).trimStart().replace(INLINE_MARKUP, "\\$&").replace(BLOCK_MARKUP, "\\$&");

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** Text for an element or a quoted attribute, in XML or HTML. */
export const xmlText = (text: string): string =>
  visibleText(text).replace(/[&<>"']/g, (found) => ENTITIES[found] ?? found);
