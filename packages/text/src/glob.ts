/**
 * Whether text fits a pattern in which `*` stands for any run of characters.
 * Not a regular expression, because patterns come from capsules and must not be able to stall a reader.
 */
export function matchesGlob(pattern: string, text: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of rest) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}

export const matchesAnyGlob = (patterns: readonly string[], text: string): boolean =>
  patterns.some((pattern) => matchesGlob(pattern, text));

/** The target of the first action that fits a call. One such as `*@ours.example` must fit each address of a list. */
export function patternFitting(actions: readonly { tool: string; target: string }[], tool: string, target: string) {
  const patterns = actions.flatMap((action) => (matchesGlob(action.tool, tool) ? action.target : []));
  const addresses = target.split(/[,;]/).filter((each) => each.includes("@"));
  const fitsEach = () => addresses.every((each) => matchesAnyGlob(patterns, each.trim()));
  return patterns.find(
    (pattern) =>
      matchesGlob(pattern, target) &&
      (pattern === target || !pattern.includes("@") || addresses.length < 2 || fitsEach()),
  );
}
