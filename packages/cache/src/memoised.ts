/** Characters of keys that one memo holds before it starts afresh. */
const BUDGET = 1_000_000;
/** A memo also has room for this many of its longest key, or each short text would push out the dearest result. */
const LONG_TEXTS = 4;

/** Remembers a pure function of text. The runs of a block meet the same few texts over and over. */
export function memoised<T extends object | string>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  let held = 0;
  let longest = 0;
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      result = compute(text);
      if (held > Math.max(BUDGET, LONG_TEXTS * longest)) {
        known.clear();
        held = 0;
        longest = 0;
      }
      known.set(text, result);
      held += text.length + 64;
      longest = Math.max(longest, text.length);
    }
    return result;
  };
}
