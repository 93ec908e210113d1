import type { Context } from '../Context.ts';
import { DAY, later } from '../time/Clock.ts';
import { accountKey } from './accountKey.ts';
import { SIGN_IN, SIGN_IN_WHERE_KNOWN, type SignInLimits } from './limits.ts';
import { networkOf } from './networkOf.ts';
import { digest } from './secrets.ts';

const KNOWN_FOR = 90 * DAY;

/** Notes that this account was signed in to from the caller's network. */
export async function rememberNetwork(context: Context, account: string): Promise<void> {
  const usedAt = context.now;
  await context.db
    .insertInto('knownNetworks')
    .values({ ...identify(context, account), usedAt })
    .onConflict((conflict) =>
      conflict.columns(['accountKey', 'networkHash']).doUpdateSet({ usedAt }),
    )
    .execute();
}

/** Where an account has been used, its tries are counted apart, so strangers elsewhere cannot lock it. */
export async function signInLimitsFor(context: Context, account: string): Promise<SignInLimits> {
  const known = await context.db
    .selectFrom('knownNetworks')
    .select('usedAt')
    .where((where) => where.and(identify(context, account)))
    .where('usedAt', '>', later(context.now, -KNOWN_FOR))
    .executeTakeFirst();
  return known ? SIGN_IN_WHERE_KNOWN : SIGN_IN;
}

export async function forgetOldNetworks({ db, now }: Context): Promise<void> {
  await db.deleteFrom('knownNetworks').where('usedAt', '<=', later(now, -KNOWN_FOR)).execute();
}

function identify(
  { address }: Context,
  account: string,
): { accountKey: string; networkHash: string } {
  return { accountKey: accountKey(account), networkHash: digest(networkOf(address)) };
}
