import { messageOf, RedlineError, unfinished } from "@redline/schemas";
import Database from "libsql";

export type Connection = Database.Database;

const codeOf = (error: unknown) => String((error as { code?: unknown } | null)?.code);

/** Turns the failures of a disk into a stop that can be resumed. */
export function onDisk<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof RedlineError) throw error;
    if (/^(SQLITE_(FULL|IOERR)|ENOSPC|EDQUOT|EFBIG)/.test(codeOf(error))) {
      throw unfinished(
        `Cannot write to ${folder}: the disk is full or failing (${messageOf(error)}). ` +
          "Finished work is kept. Make room and run the same command again.",
      );
    }
    throw new RedlineError("bad_input", `Cannot use ${folder} as a store: ${messageOf(error)}`, { cause: error });
  }
}

/**
 * Takes the lock on a file, or gives undefined when another holds it. It is the operating system's own lock,
 * which SQLite takes for an open transaction, so it ends with its process however that dies.
 */
export function tryLock(file: string, patienceMs: number): (() => void) | undefined {
  const connection = new Database(file);
  try {
    connection.exec(`PRAGMA busy_timeout = ${patienceMs}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);
  } catch (error) {
    connection.close();
    if (codeOf(error).startsWith("SQLITE_BUSY")) return undefined;
    throw error;
  }
  return () => {
    connection.close();
  };
}

export function connect(file: string): Connection {
  const connection = new Database(file);
  connection.exec("PRAGMA busy_timeout = 5000");
  return connection;
}
