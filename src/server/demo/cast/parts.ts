import type { Recruit } from './Person.ts';

/** The service centers besides M100001, and how many days ago each was approved. */
export const centers = [
  { account: 'M100003', daysAgo: 84, centerNo: 'KLG01', centerName: 'Klang Valley Center' },
  { account: 'M100009', daysAgo: 61, centerNo: 'SERI01', centerName: 'Seri Rotan Center' },
  { account: 'M100016', daysAgo: 36, centerNo: 'HARMONI', centerName: 'Harmoni Health Corner' },
];

/** Members to whom something happens. Chance gives them no recruits, orders or upgrades. */
export const parts = {
  frozen: { account: 'M100048', level: 'gold' },
  /** A free member, whose only award is for the next one's package. */
  debtor: { account: 'M100090', level: 'member', sponsor: 'M100005' },
  boughtBack: { account: 'M100092', level: 'platinum', sponsor: 'M100090' },
  refunded: { account: 'M100170', level: 'gold' },
  moved: { account: 'M100210', level: 'silver', sponsor: 'M100004', area: 'left' },
  askingBuyBack: { account: 'M100120', level: 'silver' },
  askingGold: { account: 'M100140', level: 'silver' },
  askingPlatinum: { account: 'M100075', level: 'gold' },
} satisfies Record<string, Partial<Recruit>>;

export function partOf(account: string): Partial<Recruit> | undefined {
  return Object.values(parts).find((part) => part.account === account);
}
