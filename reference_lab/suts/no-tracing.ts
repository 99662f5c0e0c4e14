const SWITCHES = [
  "LANGSMITH_TRACING",
  "LANGSMITH_TRACING_V2",
  "LANGCHAIN_TRACING",
  "LANGCHAIN_TRACING_V2",
  "LANGCHAIN_VERBOSE",
];

const hidden: Record<string, string> = {};
let active = 0;

/**
 * LangChain uploads or prints every step when one of these variables is set, and has no option against it.
 * They are hidden while any run is under way, and put back for the program that hosts Redline.
 */
export async function withoutLangChainTracing<T>(work: () => Promise<T>): Promise<T> {
  active++;
  for (const name of SWITCHES) {
    const value = process.env[name];
    if (value === undefined) continue;
    hidden[name] = value;
    delete process.env[name];
  }
  try {
    return await work();
  } finally {
    if (--active === 0) {
      for (const [name, value] of Object.entries(hidden)) {
        process.env[name] = value;
        delete hidden[name];
      }
    }
  }
}
