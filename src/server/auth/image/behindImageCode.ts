import type { Context } from '../../Context.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Model } from '../../operations/Handler.ts';
import { accountKey } from '../accountKey.ts';
import { readTries, refuseIfLocked } from '../attempts.ts';
import { signInLimitsFor } from '../knownNetworks.ts';
import { spendImageCode } from './imageCodes.ts';

const FREE_TRIES = 3;

/**
 * Runs the check of a password, but after three failures only for a right image code. Its refusal
 * says whether the next try needs one. Whether the account exists plays no part.
 */
export async function behindImageCode<Result>(
  context: Context,
  { account, imageCode }: { account: string; imageCode?: Model<'ImageAnswer'> },
  check: () => Promise<Result>,
): Promise<Result> {
  const key = accountKey(account);
  const limits = await signInLimitsFor(context, account);
  const [, , perAccount] = limits;
  const isNeeded = async (): Promise<boolean> =>
    ((await readTries(context, perAccount, key))?.failures ?? 0) >= FREE_TRIES;

  try {
    if (await isNeeded()) {
      await refuseIfLocked(context, limits, key);
      if (!imageCode) throw Refusal.of('errors.imageCodeNeeded', {}, 'imageCode');
      if (!(await spendImageCode(context, imageCode))) {
        throw Refusal.of('errors.wrongImageCode', {}, 'imageCode');
      }
    }
    return await check();
  } catch (error) {
    if (error instanceof Refusal && (await isNeeded())) {
      error.carrying({ ...error.data, needsImageCode: true });
    }
    throw error;
  }
}
