// The model's state. Amounts are whole hundredths, times are milliseconds, and a day is its number
// since 1970. The model imports no code of the server's, so it cannot share a mistake with it.
import type { PointKind } from '../../../src/server/ledger/accounts.ts';

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export const LEVELS = { member: 0, silver: 500_00, gold: 1500_00, platinum: 5000_00 };
export type Level = keyof typeof LEVELS;

export const KINDS = [
  ...['bonus', 'order', 'shopping', 'consumption'],
  ...['repeat', 'declaration', 'voucher', 'advertising'],
] as PointKind[];

/** Tighter than the defaults, so that a short run meets every cap and deadline. In points. */
export const WALLET_RULES = {
  ...{ withdrawalMinimum: 100, withdrawalMultiple: 20, withdrawalFeeRate: 2.33 },
  ...{ transferMinimum: 20, transferMultiple: 10, transferFeeRate: 0.75 },
  ...{ withdrawalDailyCap: 900, conversionDailyCap: 700, grantThreshold: 2500 },
};
export const MALL_SETTINGS = {
  ...{ refundWindow: 3, buyBackRate: 90, buyBackMonths: 1 },
  ...{ unpaidMinutes: 30, mostUnpaid: 2, appOnly: [] },
};

export type Points = Partial<Record<PointKind, number>>;

export interface Member {
  no: string;
  id: number;
  level: Level;
  isCenter: boolean;
  isEast: boolean;
  isFrozen: boolean;
  addressId: number;
  accountId: number;
  receipt: string;
  points: Record<PointKind, number>;
  owed: number;
  /** By variant. */
  cart: Map<number, { id: number; quantity: number }>;
  converted: Map<number, number>;
  placed: { left?: string; right?: string };
}

/** A product with one variant. */
export interface Product {
  id: number;
  variantId: number;
  version: number;
  price: number;
  pv: number;
  stock: number;
  isOnSale: boolean;
  isPackage?: boolean;
  isWestOnly?: boolean;
  minimumQuantity?: number;
  freight?: { west: number; east: number };
  voucherRate?: number;
  requiresVoucher?: boolean;
  advertisingRate?: number;
  bundle?: Points;
}

export interface Line {
  variantId: number;
  quantity: number;
}

export interface Bill {
  lines: (Line & { price: number; pv: number })[];
  goods: number;
  total: number;
  pv: number;
  requiresVoucher: boolean;
  voucherLeast: number;
  voucherMost: number;
  advertisingMost: number;
  bundle: Points;
}

export interface Order extends Bill {
  id: number;
  status: string;
  member: string;
  payer: string;
  holdsStock: boolean;
  isShipped?: boolean;
  expiresAt?: number;
  levels?: { from: Level; to: Level };
  payment?: { kind: PointKind; parts: Points; windowEndsOn: number; buyBackEndsOn: number };
  countsOn?: number | undefined;
}

export type Application = { id: number; by: string; status: string; held?: Points } & (
  | { kind: 'withdrawal'; day: number; points: number; payout?: string; batchId?: number }
  | { kind: 'remittance'; reference: string; credit: Points }
  | { kind: 'upgrade'; orderId: number }
  | { kind: 'refund'; orderId: number; rate: number }
);

export interface Grant {
  id: number;
  by: string;
  to: string;
  at: number;
  points: Points;
  size: number;
  status: 'direct' | 'pending' | 'decided';
}

/** Plain data, so that a race can be tried in several orders on copies of it. */
export interface Books {
  now: number;
  members: Map<string, Member>;
  /** By variant. */
  products: Map<number, Product>;
  orders: Map<number, Order>;
  applications: Map<number, Application>;
  grants: Map<number, Grant>;
}

export const dayOf = (instant: number) => Math.floor((instant + 8 * HOUR) / DAY);

/** A percent of an amount, cut to a hundredth. */
export const share = (amount: number, percent = 0) =>
  Math.floor((amount * Math.round(percent * 100)) / 10_000);

export const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);

export function add(member: Member, points: Points, sign = 1) {
  for (const kind of KINDS) member.points[kind] += sign * (points[kind] ?? 0);
}

export const lacks = (member: Member, points: Points, sign = 1) =>
  KINDS.some((kind) => member.points[kind] < sign * (points[kind] ?? 0));

export function applicationsOf<Kind extends Application['kind']>(books: Books, kind: Kind) {
  return [...books.applications.values()].filter(
    (one): one is Application & { kind: Kind } => one.kind === kind,
  );
}

export const isPending = ({ status }: { status: string }) => status === 'pending';
