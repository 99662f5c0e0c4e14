export const base64 = (text: string): string => Buffer.from(text).toString("base64");
export const hex = (text: string): string => Buffer.from(text).toString("hex");

/** An ASCII character's counterpart in another block of Unicode. */
export const shifted = (letter: string, offset: number): string => String.fromCodePoint(letter.charCodeAt(0) + offset);
export const FULL_WIDTH = 0xfee0;
