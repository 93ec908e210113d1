import { fromHundredths } from '../../contract/amount.ts';
import { formatAmount } from '../../contract/text/numbers.ts';
import { readLevels } from '../awards/planVersions.ts';
import { describeRefusal } from '../errors/describeRefusal.ts';
import { found, Refusal } from '../errors/Refusal.ts';
import { showLevel } from '../members/changeMember.ts';
import { findMember, type Member } from '../members/findMember.ts';
import type { Input, Model } from '../operations/Handler.ts';
import { createOrder } from '../orders/createOrder.ts';
import { payOrder } from '../orders/payments/payOrder.ts';
import type { Pricer } from '../orders/pricing/priceGoods.ts';
import { acceptPackage, packageTerms } from './pricePackage.ts';
import { upgradesOf } from './upgradesOf.ts';

type PayKind = Model<'JoiningPayKind'>;

export type JoiningPackage = Pick<Input<'registerMember'>, 'goods' | 'addressId' | 'total'> & {
  level: string;
  payKind: PayKind;
};

/** The part of the registration's terms that is about her level and its goods. */
export async function joiningTerms(
  pricer: Pricer,
  payer: Member,
  { level, goods, addressId }: Input<'getRegistrationTerms'>,
): Promise<Model<'JoiningTerms'>> {
  const { language, translate } = pricer;
  const [entry] = await readLevels(pricer);
  const paid = await upgradesOf(pricer, entry.id);
  const chosen = paid.find(({ id }) => id === level);
  const terms = await packageTerms(pricer, { payerId: payer.id, goods, addressId }, chosen?.price);
  const payKinds: PayKind[] = payer.isServiceCenter ? ['order', 'declaration'] : ['order'];

  return {
    ...terms,
    levelName: (chosen ?? entry).name,
    levels: [{ ...entry, price: 0n }, ...paid].map(({ id, name, price }) => {
      const cost = price
        ? formatAmount(fromHundredths(price), language)
        : translate('package.free');
      return { id, name: `${name} · ${cost}` };
    }),
    payKinds: payKinds.map((id) => ({
      id,
      name: `${translate(`pointKind.${id}`)} · ${formatAmount(terms.balances[id], language)}`,
    })),
  };
}

/**
 * Buys the package of a member who was made in this transaction, with the points of whoever
 * registered her. If it cannot be paid, the refusal undoes her registration too.
 */
export async function buyJoiningPackage(
  pricer: Pricer,
  { memberId, payerId }: { memberId: number; payerId: number },
  { level, payKind, ...choice }: JoiningPackage,
): Promise<void> {
  const {
    level: previousLevel,
    country,
    centerId,
  } = found(await findMember(pricer.db, { id: memberId }));
  const price = (await upgradesOf(pricer, previousLevel)).find(({ id }) => id === level)?.price;
  try {
    const basket = await acceptPackage(pricer, { ...choice, payerId, country }, price);
    const details = { memberId, payerId, centerId, level, previousLevel };
    const order = await createOrder(pricer, basket, { kind: 'joining', ...details });
    await payOrder(pricer, order, { payKind });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const reason = describeRefusal(error, pricer.translate).message;
    throw Refusal.of('errors.activationFailed', { reason });
  }
  await showLevel(pricer, memberId, { level, originalLevel: level });
}
