import type { Generated, JSONColumnType } from 'kysely';
import type { Issue } from '../../contract/rules/Issue.ts';
import type { Model } from '../operations/Handler.ts';
import type { DateOrder } from './sheet/readDay.ts';

type Import = Model<'Import'>;

/** What a dry run tells of a file. */
export type Findings = Pick<
  Import,
  'rows' | 'problems' | 'totals' | 'sample' | 'ignored' | 'encoding' | 'withoutContact'
>;

export interface ImportTables {
  imports: {
    id: Generated<number>;
    fileName: string;
    /** It holds ID numbers, so it goes as soon as it can no longer be imported. */
    content: Uint8Array | null;
    dateOrder: DateOrder | null;
    /** The uploader's, in which missing columns are named. */
    language: string;
    status: Import['status'];
    progress: Generated<number>;
    /** How often a server has begun its present step. */
    runs: Generated<number>;
    /** When the server that is working on it last said so. */
    aliveAt: Date | null;
    failure: JSONColumnType<Pick<Issue, 'message' | 'values'> | null, string | undefined>;
    findings: JSONColumnType<Findings | null, string | undefined>;
    uploadedBy: number;
    confirmedBy: number | null;
    createdAt: Date;
  };
  importProblems: {
    id: Generated<number>;
    importId: number;
    row: number;
    header: string | null;
    value: string | null;
    message: string;
    /** As JSON. */
    placeholders: string;
  };
}
