import type { Hundredths } from '../../contract/amount.ts';
import type { Books } from '../Books.ts';
import type { Line } from '../Line.ts';
import type { MemberId, Members } from '../Members.ts';
import { atLeastZero, share, type Rate } from '../share.ts';

export interface WelfarePool {
  level: string;
  rate: Rate;
  minDirects: number;
  pool: Hundredths;
  holders: { member: MemberId; directs: number }[];
  /** What each holder gets. */
  share: Hundredths;
}

/** Finds who holds each welfare level at a month's end, and splits its pool among them. */
export function shareWelfare(books: Books): { pools: WelfarePool[]; lines: Line[] } {
  const { welfareLevels, version: planVersion } = books.plan;
  const base = atLeastZero(books.monthPv);
  const pools = welfareLevels.map(({ id, rate, minDirects }): WelfarePool => {
    return { level: id, rate, minDirects, pool: share(base, rate), holders: [], share: 0n };
  });
  for (const [member, directs] of countDirects(books.members)) {
    pools.find(({ minDirects }) => directs >= minDirects)?.holders.push({ member, directs });
  }

  const lines: Line[] = [];
  for (const pool of pools.filter(({ holders }) => holders.length > 0)) {
    pool.share = pool.pool / BigInt(pool.holders.length);
    if (pool.share === 0n) continue;
    for (const { member } of pool.holders) {
      lines.push({
        member,
        award: 'welfare',
        amount: pool.share,
        base,
        rate: pool.rate,
        planVersion,
      });
    }
  }
  return { pools, lines };
}

/** For each active sponsor, her active recruits who have an order in this month. */
function countDirects(members: Members): Map<MemberId, number> {
  const directs = new Map<MemberId, number>();
  const { monthOrders } = members.columns;
  for (let member = 1; member < monthOrders.length; member += 1) {
    if (monthOrders[member] === 0 || !members.isActive(member)) continue;
    const sponsor = members.sponsorOf(member);
    if (members.isActive(sponsor)) directs.set(sponsor, (directs.get(sponsor) ?? 0) + 1);
  }
  return directs;
}
