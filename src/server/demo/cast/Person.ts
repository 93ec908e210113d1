import type { Position } from '../../../plan/Position.ts';
import type { NewAccount } from '../../wallet/collectionAccounts/saveAccount.ts';
import type { Town } from './towns.ts';

/** The default plan's levels, lowest first. */
export const LEVELS = ['member', 'silver', 'gold', 'platinum'] as const;

export type Level = (typeof LEVELS)[number];

export interface Person {
  account: string;
  name: string;
  phone: string;
  idNumber: string;
  town: Town;
  street: string;
  bank?: Omit<NewAccount, 'accountName'>;
}

/** A person, and how she joins. */
export interface Recruit extends Person {
  daysAgo: number;
  hour: number;
  level: Level;
  sponsor: string;
  /** She is placed at the outer edge of this area of her sponsor. */
  area: Position;
  /** The service center that registers her. Without one, her sponsor does. */
  center?: string | undefined;
}
