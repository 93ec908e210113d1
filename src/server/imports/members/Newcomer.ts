import type { Hundredths } from '../../../contract/amount.ts';
import type { Opening } from '../../../plan/Opening.ts';
import type { Position } from '../../../plan/Position.ts';
import type { PointKind } from '../../ledger/accounts.ts';
import type { IdType } from '../../members/idNumber.ts';
import type { Day } from '../../time/days.ts';
import type { Problem } from '../sheet/Sheet.ts';
import type { ColumnName } from './columns.ts';

/** One row of the file, in the spellings that are stored. A cell with a problem is left out. */
export interface Newcomer {
  row: number;
  memberNo: string;
  name: string;
  level: string;
  /** Her row names no sponsor, placement or position. */
  isTop: boolean;
  sponsorNo?: string;
  parentNo?: string;
  position?: Position;
  phone?: string;
  email?: string;
  idType?: IdType;
  idNumber?: string;
  nickname?: string;
  postcode?: string;
  state?: string;
  joinedOn?: Day;
  activatedOn?: Day;
  isFrozen: boolean;
  centerNo?: string;
  balances: Partial<Record<PointKind, Hundredths>>;
  opening?: Opening;
}

export type Report = (problem: Problem<ColumnName>) => void;
