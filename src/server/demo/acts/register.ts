import { toHundredths } from '../../../contract/amount.ts';
import { readBalances } from '../../ledger/readBalances.ts';
import { buyJoiningPackage } from '../../packages/joining.ts';
import { admitNewcomer } from '../../registration/admitNewcomer.ts';
import { agreement } from '../../settings/company.ts';
import { outerPlace } from '../../trees/places.ts';
import type { Recruit } from '../cast/Person.ts';
import type { Scene } from '../Demo.ts';
import { DEMO_PASSWORD, DEMO_TRANSACTION_PASSWORD } from '../people.ts';
import { demoHashes } from './demoHashes.ts';
import { packageBetween } from './packageBetween.ts';
import { payAtCounter } from './payAtCounter.ts';
import { settleIn } from './settleIn.ts';

/** A center buys declaration points in lots, and keeps enough for the dearest package. */
const CENTER = { lot: 15_000, reserve: 5000 };

/** Her center or her sponsor registers her, and pays for her package. */
export async function register(scene: Scene, recruit: Recruit): Promise<void> {
  const { account, name, phone, idNumber, town, level, sponsor, area, center } = recruit;
  const registrar = center ?? sponsor;
  const call = await scene.as(registrar);
  const [payerId, sponsorId] = [call.caller.id, await scene.idOf(sponsor)];

  const { id: memberId } = await admitNewcomer(
    call,
    {
      ...{ name, phone, email: `${account}@example.com`, idType: 'myKad', idNumber },
      ...{ state: town.state, postcode: town.postcode },
      newPassword: DEMO_PASSWORD,
      newPasswordAgain: DEMO_PASSWORD,
      newTransactionPassword: DEMO_TRANSACTION_PASSWORD,
      newTransactionPasswordAgain: DEMO_TRANSACTION_PASSWORD,
      agreed: true,
      agreementVersion: (await agreement.read(call.db)).version,
    },
    {
      ...(await demoHashes()),
      // Drawn numbers would differ after an interrupted first start, as a sequence never goes back.
      account,
      under: { sponsorId, ...(await outerPlace(call.db, sponsorId, area)) },
      registeredBy: payerId,
      centerId: center ? payerId : undefined,
    },
  );
  await settleIn(scene, memberId, recruit, registrar);
  if (level === 'member') return;

  const { goods, price } = await packageBetween(call.db, 'member', level);
  if (center) {
    const { declaration } = (await readBalances(call.db, payerId)).available;
    if (toHundredths(declaration) - price < toHundredths(CENTER.reserve)) {
      await payAtCounter(scene, center, 'declaration', toHundredths(CENTER.lot));
    }
  } else {
    await payAtCounter(scene, sponsor, 'order', price);
  }
  const payKind = center ? 'declaration' : 'order';
  await buyJoiningPackage(call, { memberId, payerId }, { level, payKind, goods });
}
