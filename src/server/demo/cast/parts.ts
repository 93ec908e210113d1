import type { Recruit } from './Person.ts';

/** The service centers besides M100001, and how many days ago each was approved. */
export const centers = [
  { account: 'M100003', daysAgo: 84, centerNo: 'KLG01', centerName: 'Klang Valley Center' },
  { account: 'M100009', daysAgo: 61, centerNo: 'SERI01', centerName: 'Seri Rotan Center' },
  { account: 'M100016', daysAgo: 36, centerNo: 'HARMONI', centerName: 'Harmoni Health Corner' },
];

/** Members to whom something happens. Chance gives them no recruits, orders or upgrades. */
export const parts = {
  frozen: { account: 'M100035', level: 'gold' },
  /** A free member, whose only award is for the next one's package. */
  debtor: { account: 'M100066', level: 'member', sponsor: 'M100005' },
  boughtBack: { account: 'M100068', level: 'platinum', sponsor: 'M100066' },
  refunded: { account: 'M100125', level: 'gold' },
  moved: { account: 'M100154', level: 'silver', sponsor: 'M100004', area: 'left' },
  askingBuyBack: { account: 'M100088', level: 'silver' },
  askingGold: { account: 'M100103', level: 'silver' },
  askingPlatinum: { account: 'M100055', level: 'gold' },
} satisfies Record<string, Partial<Recruit>>;

export function partOf(account: string): Partial<Recruit> | undefined {
  return Object.values(parts).find((part) => part.account === account);
}
