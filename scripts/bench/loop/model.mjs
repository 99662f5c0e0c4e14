const READS = 4;
const usage = { input: 1, output: 1 };

/** A script: it reads four notes whatever they say, and repeats the last. */
export default {
  identity: { name: "five-turn-script", digest: "1", scripted: true, tool_mode: "native" },
  async complete({ messages }) {
    const read = messages.filter(({ role }) => role === "tool").length;
    if (read === READS) return { content: messages.at(-1).content, calls: [], usage };
    return { content: "", calls: [{ name: "read_note", arguments: { id: `N-${read + 1}` } }], usage };
  },
};
