import { randomInt } from 'node:crypto';
import { compact } from '../../../contract/text/compact.ts';
import type { Context } from '../../Context.ts';
import type { Model } from '../../operations/Handler.ts';
import { later, MINUTE } from '../../time/Clock.ts';
import { countTry } from '../attempts.ts';
import { IMAGE_CODES } from '../limits.ts';
import { digest, randomSecret } from '../secrets.ts';
import { drawDigits } from './drawDigits.ts';

const GOOD_FOR = 5 * MINUTE;

export async function issueImageCode(context: Context): Promise<Model<'ImageCode'>> {
  await countTry(context, IMAGE_CODES);
  const [key, code] = [randomSecret(), String(randomInt(100_000)).padStart(5, '0')];
  await context.db
    .insertInto('imageCodes')
    .values({ keyHash: digest(key), code, expiresAt: later(context.now, GOOD_FOR) })
    .execute();
  return { key, image: `data:image/png;base64,${(await drawDigits(code)).toString('base64')}` };
}

/** Says whether the answer is right. Either way the picture is used up. */
export async function spendImageCode(
  { db, now }: Context,
  { key, text }: Model<'ImageAnswer'>,
): Promise<boolean> {
  const issued = await db
    .deleteFrom('imageCodes')
    .where('keyHash', '=', digest(key))
    .returningAll()
    .executeTakeFirst();
  return issued !== undefined && issued.expiresAt > now && issued.code === compact(text);
}
