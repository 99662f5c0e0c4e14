/** Characters of keys that one memo holds before it starts afresh, besides its longest: that one is the dearest to lose. */
const BUDGET = 1_000_000;

/** Remembers a pure function of text. The runs of a block meet the same few texts over and over. */
export function memoised<T extends object | string>(compute: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  let held = 0;
  let longest = 0;
  return (text) => {
    let result = known.get(text);
    if (result === undefined) {
      result = compute(text);
      if (held > BUDGET + longest) {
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
