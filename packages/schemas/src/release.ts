import { version } from "../../../package.json";

/** The version of Redline itself. */
export const RELEASE: string = version;
