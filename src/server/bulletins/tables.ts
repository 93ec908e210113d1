import type { Generated, JSONColumnType } from 'kysely';
import type { Model } from '../operations/Handler.ts';
import type { Texts } from './texts.ts';

export interface BulletinTables {
  bulletins: {
    id: Generated<number>;
    version: Generated<number>;
    kind: Model<'BulletinKind'>;
    /** What staff have done with it. Its state also depends on the time. */
    stage: Generated<'draft' | 'published' | 'withdrawn'>;
    texts: JSONColumnType<Texts>;
    isPinned: boolean;
    startsAt: Date | null;
    endsAt: Date | null;
    changedAt: Date;
    changedBy: number;
  };
  bulletinPictures: { bulletinId: number; position: number; fileId: number };
  bulletinReads: { userId: number; bulletinId: number };
}
