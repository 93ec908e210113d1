import type { ColumnType, Generated } from 'kysely';
import type { Model } from '../operations/Handler.ts';

export interface FileTables {
  files: {
    id: Generated<number>;
    /** The end of its URL. It cannot be guessed. */
    key: string;
    ownerId: number;
    /** Every folder but `private` is part of the media library, and public. */
    folder: Model<'FileFolder'>;
    name: string;
    mediaType: string;
    size: number;
    /** Set for a picture only. */
    width: number | null;
    height: number | null;
    /** Read in slices, never whole. */
    content: ColumnType<never, Uint8Array, never>;
    createdAt: Date;
  };
}
