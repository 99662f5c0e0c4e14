/** A failure, followed by the end of the program's standard error if it wrote any. */
export const withStderr = (failure: string, tail: string | undefined): string =>
  tail ? `${failure}. It wrote:\n  ${tail}` : failure;
