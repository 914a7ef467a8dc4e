/** The store cannot be used. Its message completes "The history cannot be read: ...". */
export class StoreError extends Error {
  readonly fix: string;

  constructor(message: string, fix: string) {
    super(message);
    this.fix = fix;
  }
}

export interface StoredFile {
  /** From the top of the store. */
  path: string;
  content: string;
}

export interface Revision {
  /** The new content of the live file. */
  content: string;
  archive?: StoredFile;
  /** One line on what changed. */
  summary: string;
}

/** One scope's part of a store, as it was at one moment. */
export interface Snapshot {
  /** The live file's content, if there is such a file. */
  content: string | undefined;
  /** The paths of the files of every scope. */
  paths: string[];
  /** Set where the store is a branch. */
  commit?: string;
  /** Writes all of the revision or nothing. False, with nothing written, if another writer came first. */
  replace(revision: Revision): Promise<boolean>;
}

/** A place for files that can be replaced safely. It knows nothing of what is in them. */
export interface Store {
  /** Completes "The history in ...". */
  name: string;
  read(path: string): Promise<Snapshot>;
}
