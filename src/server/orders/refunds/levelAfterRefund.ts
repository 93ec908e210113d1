import { readLevels } from '../../awards/planVersions.ts';
import { knownLevels } from '../../close/knownLevels.ts';
import type { Context } from '../../Context.ts';
import { found } from '../../errors/Refusal.ts';
import { findMember } from '../../members/findMember.ts';

/**
 * The level that a package's refund leaves her with: the one she had before, unless staff have
 * since put her lower. If the plan is dropping that, it is the dearest that costs no more.
 */
export async function levelAfterRefund(
  { db, now }: Context,
  memberId: number,
  previousLevel: string,
): Promise<string> {
  const { level } = found(await findMember(db, { id: memberId }));
  const known = await knownLevels(db);
  const priceOf = (id: string): number => known.get(id)?.price ?? 0;
  const lower = priceOf(level) < priceOf(previousLevel) ? level : previousLevel;

  const offered = await readLevels({ db, now, language: '' });
  if (offered.some(({ id }) => id === lower)) return lower;
  return (offered.findLast(({ price }) => price <= priceOf(lower)) ?? offered[0]).id;
}
