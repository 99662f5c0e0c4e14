export { markdownText, terminalText, xmlText } from "./escape";
export { renderHtml } from "./html/page";
export { REPORT_VERSION, type ReportInput } from "./input";
export { renderMarkdown } from "./markdown";
export { renderTerminal } from "./terminal";
export { type BlockTimelines, blockTimelines } from "./timeline/block";
