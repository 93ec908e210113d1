import type { Kysely } from 'kysely';
import type { ApprovalTables } from '../approvals/tables.ts';
import type { AuthTables } from '../auth/tables.ts';
import type { FileTables } from '../files/tables.ts';
import type { LedgerTables } from '../ledger/tables.ts';
import type { LogTables } from '../log/tables.ts';
import type { MemberTables } from '../members/tables.ts';
import type { NoticeTables } from '../notices/tables.ts';
import type { OperationTables } from '../operations/tables.ts';
import type { SettingTables } from '../settings/tables.ts';
import type { StudioTables } from '../studio/tables.ts';
import type { WalletTables } from '../wallet/tables.ts';
import type { AwardTables } from '../awards/tables.ts';
import type { HistoryTables } from '../history/tables.ts';
import type { DeliveryTables } from '../delivery/tables.ts';
import type { RegistrationTables } from '../registration/tables.ts';
import type { AccountTables } from '../account/tables.ts';
import type { CenterTables } from '../centers/tables.ts';
import type { TeamTables } from '../team/tables.ts';
import type { ImportTables } from '../imports/tables.ts';
import type { CatalogueTables } from '../catalogue/tables.ts';
import type { CartTables } from '../cart/tables.ts';
import type { AddressTables } from '../addresses/tables.ts';
import type { OrderTables } from '../orders/tables.ts';
import type { CloseTables } from '../close/tables.ts';
import type { ReportTables } from '../reports/tables.ts';
import type { FeedbackTables } from '../feedback/tables.ts';
import type { ClientTables } from '../clients/tables.ts';
import type { BulletinTables } from '../bulletins/tables.ts';

/** Names are camelCase here and snake_case in SQL. A `bigint` column is a `bigint` on both drivers. */
export type Tables = ApprovalTables &
  AuthTables &
  FileTables &
  LedgerTables &
  LogTables &
  MemberTables &
  NoticeTables &
  OperationTables &
  SettingTables &
  StudioTables &
  AwardTables &
  HistoryTables &
  DeliveryTables &
  RegistrationTables &
  AccountTables &
  CenterTables &
  TeamTables &
  ImportTables &
  CatalogueTables &
  CartTables &
  AddressTables &
  OrderTables &
  CloseTables &
  ReportTables &
  FeedbackTables &
  ClientTables &
  BulletinTables &
  WalletTables;

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
