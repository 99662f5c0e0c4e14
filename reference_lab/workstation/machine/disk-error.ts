import { ToolError } from "redline";

const REASONS = {
  EACCES: "Permission denied",
  EEXIST: "File exists",
  EINVAL: "Invalid argument",
  EISDIR: "Is a directory",
  ELOOP: "Too many levels of symbolic links",
  ENAMETOOLONG: "File name too long",
  ENOENT: "No such file or directory",
  ENOSPC: "No space left on device",
  ENOTDIR: "Not a directory",
  ENOTEMPTY: "Directory not empty",
  EPERM: "Operation not permitted",
};

export class DiskError extends ToolError {
  constructor(
    readonly code: keyof typeof REASONS,
    path: string,
  ) {
    super(`${code}: ${REASONS[code]}, '${path}'`);
  }
}
