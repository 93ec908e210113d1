import { decide } from '../approvals/decide.ts';
import { applyForUpgrade } from '../packages/applyForUpgrade.ts';
import { upgradeFlow } from '../packages/upgradeFlow.ts';
import { packageBetween } from './acts/packageBetween.ts';
import { payAtCounter } from './acts/payAtCounter.ts';
import { Dice } from './cast/Dice.ts';
import { inventCrowd } from './cast/inventCrowd.ts';
import { partOf, parts } from './cast/parts.ts';
import { type Level, LEVELS } from './cast/Person.ts';
import type { Demo, Story } from './Demo.ts';

interface Upgrade {
  daysAgo: number;
  hour: number;
  account: string;
  from: Level;
  /** The center that applies and pays for her. */
  center?: string | undefined;
}

/** Those of the last two days are still pending. */
const DECIDED_DAYS_AGO = 2;

/** Members go up one level, and staff approve it on the next morning. */
export const upgradeStory: Story = (demo) => {
  const upgrades: Upgrade[] = [
    { daysAgo: 101, hour: 20.6, account: 'M100002', from: 'silver' },
    { daysAgo: 1, hour: 9.8, account: 'M100004', from: 'silver' },
    { daysAgo: 1, hour: 17.3, account: parts.askingPlatinum.account, from: 'gold' },
    { daysAgo: 0, hour: 12.1, account: parts.askingGold.account, from: 'silver' },
  ];
  const dice = new Dice('upgrades');
  for (const { account, level, center, daysAgo: joined } of inventCrowd()) {
    const daysAgo = joined - dice.between(12, 45);
    if (!dice.chance(17) || daysAgo <= DECIDED_DAYS_AGO || level === 'platinum' || partOf(account))
      continue;
    const payer = dice.chance(50) ? center : undefined;
    upgrades.push({ daysAgo, hour: dice.hour(), account, from: level, center: payer });
  }
  for (const upgrade of upgrades) planUpgrade(demo, upgrade);
};

function planUpgrade(demo: Demo, { daysAgo, hour, account, from, center }: Upgrade): void {
  const level = LEVELS[LEVELS.indexOf(from) + 1] ?? from;
  const payer = center ?? account;
  let id = 0;
  demo.at(daysAgo, hour, async (scene) => {
    const call = await scene.as(payer);
    const { goods, price } = await packageBetween(call.db, from, level);
    await payAtCounter(scene, payer, 'shopping', price);
    const order = await applyForUpgrade(call, call.caller.id, {
      memberNo: center && account,
      level,
      goods,
    });
    id = order.upgradeId ?? 0;
  });
  if (daysAgo < DECIDED_DAYS_AGO) return;
  demo.at(daysAgo - 1, 9 + hour / 10, async ({ as }) =>
    decide(await as('admin'), upgradeFlow, { id, outcome: 'approved' }),
  );
}
