/** An upload that has been checked, as it will be stored. */
export interface Content {
  bytes: Buffer;
  mediaType: string;
  /** The endings that its name may have. The first is added to a name that has none of them. */
  extensions: readonly [string, ...string[]];
  width?: number;
  height?: number;
}
