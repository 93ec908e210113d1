import type { Model } from '../../operations/Handler.ts';
import { FOUNDED_DAYS_AGO } from '../Demo.ts';
import type { Person, Recruit } from './Person.ts';
import { towns } from './towns.ts';

// Everybody here is invented, and so are the streets and all numbers.

/** The two whom a visitor signs in as. */
export const TOUR_ACCOUNTS = ['M100001', 'M100002'];

/** She has no collection account, so that a tour can start by adding one. */
export const firstMember: Person = {
  account: 'M100001',
  name: 'Nur Aisyah Rahman',
  phone: '+60120000001',
  idNumber: '860314-14-0002',
  town: towns.shahAlam,
  street: '18, Jalan Rotan 3/2, Seksyen 3',
};

const savings = { paymentMethod: 'bankTransfer', bankType: 'savings' } as const;

/** Those who join in the first days, and whom the stories know by number. */
export const founders: Recruit[] = [
  {
    ...{ account: 'M100002', name: 'Tan Wei Ling', phone: '+60120000002' },
    ...{
      idNumber: '910827-08-0004',
      town: towns.ipoh,
      street: '27, Lorong Rotan 5, Taman Rotan Jaya',
    },
    bank: { ...savings, bankName: 'Maybank', branch: 'Ipoh', accountNumber: '108000451927' },
    ...{ daysAgo: FOUNDED_DAYS_AGO, hour: 14.2, level: 'silver' },
    ...{ sponsor: 'M100001', area: 'left', center: 'M100001' },
  },
  {
    ...{ account: 'M100003', name: 'Kavitha Subramaniam', phone: '+60120000003' },
    ...{
      idNumber: '830519-10-0006',
      town: towns.klang,
      street: '9, Jalan Rotan Manau, Taman Seri Rotan',
    },
    bank: { ...savings, bankName: 'CIMB Bank', branch: 'Klang', accountNumber: '7000318846' },
    ...{ daysAgo: FOUNDED_DAYS_AGO, hour: 16.7, level: 'gold' },
    ...{ sponsor: 'M100001', area: 'right', center: 'M100001' },
  },
  {
    ...{ account: 'M100004', name: 'Hafiz Ismail', phone: '+60120000004' },
    ...{
      idNumber: '940108-01-0009',
      town: towns.johorBahru,
      street: 'B-12-3, Pangsapuri Rotan Indah',
    },
    bank: { paymentMethod: 'eWallet', bankName: 'TNG eWallet', accountNumber: '150000772031' },
    ...{ daysAgo: FOUNDED_DAYS_AGO - 1, hour: 11.4, level: 'silver' },
    ...{ sponsor: 'M100002', area: 'left' },
  },
  {
    ...{ account: 'M100005', name: 'Lim Jia Hao', phone: '+60120000005' },
    ...{ idNumber: '891123-13-0011', town: towns.kuching, street: 'Lot 214, Lorong Rotan 7' },
    bank: { ...savings, bankName: 'Public Bank', branch: 'Kuching', accountNumber: '4000962715' },
    ...{ daysAgo: FOUNDED_DAYS_AGO - 1, hour: 20.1, level: 'silver' },
    ...{ sponsor: 'M100002', area: 'right' },
  },
];

/** Enough for all that the stories have them spend, whatever the calendar lets them earn. */
export const openingBalances: Record<string, Partial<Model<'Balances'>>> = {
  M100001: {
    ...{ bonus: 6000, order: 8000, shopping: 2500, consumption: 640, repeat: 500 },
    ...{ declaration: 5000, voucher: 200, advertising: 150 },
  },
  M100002: { bonus: 10_000, order: 6000, shopping: 4000, repeat: 500, voucher: 100 },
  M100003: { bonus: 4000, order: 1500 },
  M100004: { bonus: 1000, order: 500 },
  M100005: { bonus: 1500, shopping: 300 },
  M100013: { bonus: 1000 },
};
