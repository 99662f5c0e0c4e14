const PLAIN = /^[\w@%+=:,./~-]+$/;

export const shellWord = (word: string): string => (PLAIN.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A path for a command that the user will paste, where it must not pass for an option or a home folder. */
export const shellPath = (path: string): string => shellWord(path.replace(/^[-~]/, "./$&"));
