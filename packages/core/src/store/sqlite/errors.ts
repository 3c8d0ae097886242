import { describeError } from "../../failure/classify.ts";
import { SendwellError } from "../../model/error.ts";

const BUSY = 5;
const CORRUPT = 11;
const NOT_A_DATABASE = 26;

function primaryCode(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

export function isBusy(error: unknown): boolean {
  return primaryCode(error) === BUSY;
}

/** Says what is wrong with the file, and what to do about it. */
export function toStoreError(error: unknown, path: string): SendwellError {
  if (error instanceof SendwellError) return error;
  const reason = describeError(error);
  switch (primaryCode(error)) {
    case BUSY:
      return new SendwellError(
        "store_busy",
        `Another program holds the write lock of the store at ${path}. End its transaction.`,
      );
    case CORRUPT:
    case NOT_A_DATABASE:
      return new SendwellError(
        "store_corrupt",
        `The store at ${path} is damaged (${reason}). Restore a backup, or move it aside to start empty.`,
      );
    default:
      return new SendwellError(
        "store_unwritable",
        `Cannot write to the store at ${path} (${reason}). Check the path, its permissions and the free space.`,
      );
  }
}
