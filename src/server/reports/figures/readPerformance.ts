import { amountsOf, fromHundredths } from '../../../contract/amount.ts';
import { areasOn } from '../../close/areasOn.ts';
import type { Db } from '../../db/Db.ts';
import { pageOf } from '../../db/pageOf.ts';
import type { Call } from '../../operations/Call.ts';
import type { Input, Model } from '../../operations/Handler.ts';
import { readAreas } from '../../team/readAreas.ts';
import { readGrowth } from '../../team/readGrowth.ts';
import { addDays, type Day } from '../../time/days.ts';
import type { TreeNode } from '../../trees/links.ts';
import type { Range } from '../Extent.ts';
import { openView } from '../openView.ts';
import { readAreaDays } from '../sources/readAreaDays.ts';
import { readSalesDays } from '../sources/readSalesDays.ts';
import { tabulate } from '../tabulate.ts';

const FIGURES = [
  ...['joining', 'joiningPv', 'upgrade', 'upgradePv', 'repeat', 'repeatPv', 'sales', 'pv'],
  ...['left', 'right', 'third', 'areaPv'],
] as const;

export async function readPerformance(
  call: Call,
  input: Input<'getPerformanceReport'>,
): Promise<Model<'PerformanceReport'>> {
  const { db } = call;
  const { member, extent, heading } = await openView(call, input, 'performance');
  // The company has no areas of its own, and everybody else is in one of the first member's.
  const top =
    member ??
    (await db.selectFrom('members').selectAll().where('parentId', 'is', null).executeTakeFirst());

  const orders = (await readSalesDays(db, extent)).map((row) => ({
    ...row,
    [row.kind]: row.sales,
    [`${row.kind}Pv`]: row.pv,
  }));
  const areaDays = top ? await readAreaDays(db, top.id, extent) : [];
  const { rows, ...sums } = tabulate(FIGURES, [...orders, ...areaDays], input, amountsOf);

  const before = await carriesOn(db, top, addDays(extent.from, -1));
  const withCarries = rows.map((row) => {
    const { carryLeft, carryRight, carryThird } =
      areaDays.findLast(({ day }) => day <= row.day) ?? before;
    return { ...row, ...amountsOf({ carryLeft, carryRight, carryThird }) };
  });
  const areas = top ? await readAreaRows(db, top, extent) : [];
  return { ...heading, ...pageOf(withCarries, input), ...sums, areas };
}

async function carriesOn(
  db: Db,
  top: TreeNode | undefined,
  day: Day,
): Promise<Record<keyof Model<'Carries'>, bigint>> {
  const carry = top && (await areasOn(db, [top.id], day)).get(top.id)?.carry;
  const { left = 0n, right = 0n, third = 0n } = carry ?? {};
  return { carryLeft: left, carryRight: right, carryThird: third };
}

async function readAreaRows(
  db: Db,
  top: TreeNode,
  range: Range,
): Promise<Model<'PerformanceArea'>[]> {
  const { areas } = await readAreas(db, top);
  const growth = await readGrowth(db, top.id, range);
  const atEnd = (await areasOn(db, [top.id], range.to)).get(top.id);
  return growth.rows.map((gained) => {
    const { people = 0, layers = 0 } = areas.find((one) => one.position === gained.position) ?? {};
    return {
      ...gained,
      people,
      layers,
      carry: fromHundredths(atEnd?.carry[gained.position] ?? 0n),
    };
  });
}
