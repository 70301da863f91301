/** The database refused or did not answer. A write may or may not have happened. */
export class StorageError extends Error {
  constructor(cause: unknown) {
    const { message, code } = cause as NodeJS.ErrnoException;
    super(message || code, { cause });
  }
}
