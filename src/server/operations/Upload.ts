export interface UploadedFile {
  /** As the sender gave it, and so not to be trusted. */
  name: string;
  bytes: Buffer;
}

/** A multipart operation's file. None of it is read until the handler has decided to take it. */
export interface Upload {
  /** Refuses as soon as the file proves larger than the limit. */
  read: (limitInMegabytes: number) => Promise<UploadedFile>;
}

export const MEGABYTE = 1024 * 1024;
