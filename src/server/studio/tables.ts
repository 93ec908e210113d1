import type { Generated } from 'kysely';
import type { Model } from '../operations/Handler.ts';
import type { Kind } from './Edit.ts';

export interface StudioTables {
  /** One for each page, menu item, dictionary or value that has ever been changed. */
  studioEntries: {
    id: Generated<number>;
    kind: Kind;
    name: string;
    revision: number;
    /** A page's draft, as JSON. */
    draft: string | null;
    /** Its latest version. */
    versionId: number | null;
    changedBy: number;
    changedAt: Date;
  };
  studioVersions: {
    id: Generated<number>;
    entryId: number;
    number: number;
    action: Model<'PageVersion'>['action'];
    /** JSON. Null returns to the default. */
    content: string | null;
    authorId: number;
    at: Date;
  };
  /** Hashed files that are no part of the live site, but that an open page may still ask for. */
  studioAssets: { name: string; content: string; keptAt: Date };
}
