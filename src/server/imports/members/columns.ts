import type { PointKind } from '../../ledger/accounts.ts';
import type { Column } from '../sheet/Sheet.ts';

const BALANCE_COLUMNS = {
  bonus: { label: 'pointKind.bonus' },
  order: { label: 'pointKind.order' },
  shopping: { label: 'pointKind.shopping' },
  consumption: { label: 'pointKind.consumption' },
  repeat: { label: 'pointKind.repeat' },
  declaration: { label: 'pointKind.declaration' },
  voucher: { label: 'pointKind.voucher' },
  advertising: { label: 'pointKind.advertising' },
} satisfies Record<PointKind, Column>;

export const POINT_KINDS = Object.keys(BALANCE_COLUMNS) as PointKind[];

/** In the template's order. */
export const COLUMNS = {
  memberNo: { label: 'fields.memberNo', isRequired: true, aliases: ['member', 'member ID'] },
  name: {
    label: 'identity.name',
    isRequired: true,
    aliases: ['member name', 'real name', '姓名', '会员姓名', '會員姓名'],
  },
  level: {
    label: 'fields.level',
    isRequired: true,
    aliases: ['membership level', '级别', '級別', 'ランク'],
  },
  sponsorNo: {
    label: 'fields.sponsorNo',
    isRequired: true,
    aliases: ['sponsor', 'sponsor ID', 'referrer', '推荐人', '推薦人', '紹介者'],
  },
  parentNo: {
    label: 'fields.parentNo',
    isRequired: true,
    aliases: ['placement', 'placement no', 'placement ID', 'parent', '安置人', '配置先'],
  },
  position: { label: 'fields.position', isRequired: true, aliases: ['area', '位置'] },
  phone: {
    label: 'fields.phone',
    aliases: ['mobile', 'phone number', 'phone no', 'mobile no', '电话', '電話', '手机', '手機'],
  },
  email: { label: 'fields.email', aliases: ['email address', '邮箱', '郵箱'] },
  idType: { label: 'identity.idType' },
  idNumber: {
    label: 'identity.idNumber',
    aliases: ['IC', 'IC no', 'IC number', 'NRIC', 'MyKad', '身份证号', '身分證號'],
  },
  nickname: { label: 'identity.nickname' },
  postcode: { label: 'identity.postcode', aliases: ['postal code', 'zip', 'zip code', '邮编'] },
  state: { label: 'address.state' },
  joinedOn: { label: 'fields.joinedAt', aliases: ['joined', 'join date', 'date joined'] },
  activatedOn: { label: 'account.activatedOn' },
  status: { label: 'fields.status' },
  centerNo: { label: 'center.centerNo' },
  ...BALANCE_COLUMNS,
  carryLeft: { label: 'imports.columns.carryLeft' },
  carryRight: { label: 'imports.columns.carryRight' },
  carryThird: { label: 'imports.columns.carryThird' },
  layersDone: { label: 'imports.columns.layersDone' },
  priorYearGross: { label: 'imports.columns.priorYearGross' },
  yearGross: { label: 'imports.columns.yearGross' },
} satisfies Record<string, Column>;

export type ColumnName = keyof typeof COLUMNS;

export const AMOUNT_COLUMNS = [
  ...POINT_KINDS,
  'carryLeft',
  'carryRight',
  'carryThird',
  'priorYearGross',
  'yearGross',
] as const;
export const DAY_COLUMNS = ['joinedOn', 'activatedOn'] as const;
