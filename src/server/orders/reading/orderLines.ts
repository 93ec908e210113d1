import { sql, type Selectable } from 'kysely';
import { fromHundredths } from '../../../contract/amount.ts';
import type { Tables } from '../../db/Db.ts';
import { PUBLIC_PATH } from '../../files/queries.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import type { Translate } from '../../text/Languages.ts';
import { inLanguage } from '../../text/Names.ts';

type OrderLine = Model<'OrderLine'>;
type Copy = Omit<Selectable<Tables['orderLines']>, 'orderId' | 'position'> & {
  picture: string | null;
};

const LINES_NAMED = 3;

export function toOrderLine(copy: Copy, language: string): OrderLine {
  const { variantId, seriesNo, picture, price, quantity } = copy;
  return {
    ...{ variantId, seriesNo, picture, quantity },
    name: inLanguage(copy.names, language),
    variantName: inLanguage(copy.variantNames, language),
    price: fromHundredths(price),
    pv: fromHundredths(copy.pv),
    amount: fromHundredths(price * BigInt(quantity)),
  };
}

/** The lines of some orders, by order. */
export async function readLines(
  { db, language }: Pick<Call, 'db' | 'language'>,
  orderIds: readonly number[],
): Promise<Map<number, OrderLine[]>> {
  const copies = await db
    .selectFrom('orderLines')
    .leftJoin('files', 'files.id', 'pictureId')
    .selectAll('orderLines')
    .select(sql<string | null>`${sql.lit(PUBLIC_PATH)} || files.key`.as('picture'))
    .where(sql<boolean>`order_id = any(${orderIds}::integer[])`)
    .orderBy('position')
    .execute();
  const lines = new Map(orderIds.map((id): [number, OrderLine[]] => [id, []]));
  for (const copy of copies) lines.get(copy.orderId)?.push(toOrderLine(copy, language));
  return lines;
}

/** "White coffee (15 sachets) × 2, Rice (5 kg) × 1" */
export function summarize(lines: readonly OrderLine[], translate: Translate): string {
  const named = lines
    .slice(0, LINES_NAMED)
    .map(({ name, variantName, quantity }) => `${name} (${variantName}) × ${quantity}`);
  const more = lines.length - named.length;
  return [...named, ...(more > 0 ? [translate('order.moreLines', { more })] : [])].join(', ');
}

/** "White coffee and 2 more", where there is little room. */
export function titleOf([first, ...others]: readonly OrderLine[], translate: Translate): string {
  const name = first?.name ?? '';
  return others.length > 0
    ? `${name} ${translate('order.moreLines', { more: others.length })}`
    : name;
}
