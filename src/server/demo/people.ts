import type { Position } from '../../plan/Position.ts';
import type { Input, Model } from '../operations/Handler.ts';

// Everybody here is invented, and so are the phone and account numbers.

export const DEMO_PASSWORD = 'Demo#2026';
export const DEMO_TRANSACTION_PASSWORD = '135790';

export const demoAdministrator = { account: 'admin', name: 'Farid Osman' };

export interface DemoMember {
  account: string;
  name: string;
  level: string;
  /** She is placed at the outer edge of this area of her sponsor. */
  sponsor?: { account: string; area: Position };
  phone: string;
  isServiceCenter?: boolean;
  points: Partial<Model<'Balances'>>;
  bank?: Omit<Input<'addCollectionAccount'>, 'accountName' | 'transactionPassword'>;
}

const savings = { paymentMethod: 'bankTransfer', bankType: 'savings' } as const;

/** Sponsors come before their recruits. The first has no collection account: a tour starts there. */
export const demoMembers: DemoMember[] = [
  {
    account: 'M100001',
    name: 'Nur Aisyah Rahman',
    level: 'platinum',
    phone: '+60120000001',
    isServiceCenter: true,
    points: {
      bonus: 12_860.5,
      order: 8000,
      shopping: 2500,
      consumption: 640,
      repeat: 1428.95,
      declaration: 5000,
      voucher: 200,
      advertising: 150,
    },
  },
  {
    account: 'M100002',
    name: 'Tan Wei Ling',
    level: 'gold',
    sponsor: { account: 'M100001', area: 'left' },
    phone: '+60120000002',
    points: { bonus: 11_420.8, order: 6000, shopping: 1200, repeat: 736.4, voucher: 100 },
    bank: { ...savings, bankName: 'Maybank', branch: 'Ipoh', accountNumber: '108000451927' },
  },
  {
    account: 'M100003',
    name: 'Kavitha Subramaniam',
    level: 'gold',
    sponsor: { account: 'M100001', area: 'right' },
    phone: '+60120000003',
    points: { bonus: 6315.25, order: 1500, repeat: 402.1 },
    bank: { ...savings, bankName: 'CIMB Bank', branch: 'Klang', accountNumber: '7000318846' },
  },
  {
    account: 'M100004',
    name: 'Hafiz Ismail',
    level: 'silver',
    sponsor: { account: 'M100002', area: 'left' },
    phone: '+60120000004',
    points: { bonus: 2180, order: 500 },
    bank: { paymentMethod: 'eWallet', bankName: 'TNG eWallet', accountNumber: '150000772031' },
  },
  {
    account: 'M100005',
    name: 'Lim Jia Hao',
    level: 'silver',
    sponsor: { account: 'M100002', area: 'right' },
    phone: '+60120000005',
    points: { bonus: 3540.6, shopping: 300 },
    bank: { ...savings, bankName: 'Public Bank', branch: 'Kuching', accountNumber: '4000962715' },
  },
];
