import { fromHundredths } from '../../../contract/amount.ts';
import type { Flow } from '../../approvals/Flow.ts';
import { violates } from '../../db/failures.ts';
import { Refusal } from '../../errors/Refusal.ts';
import { post } from '../../ledger/post.ts';
import { inMoney } from '../inMoney.ts';
import { readRemittance, remittances } from './queries.ts';

const MOST_TWINS = 5;

export const remittanceFlow: Flow = {
  kind: 'remittance',
  prefix: 'R',

  async describe({ db, language, translate }, { id }) {
    const remittance = await readRemittance(db, id);
    const { reference, points } = remittance;
    const money = inMoney(remittance.currency, remittance.amount, language);
    const kind = translate(`pointKind.${remittance.kind}`);
    const twins = await remittances(db)
      .where('referenceKey', '=', remittance.referenceKey)
      .where('remittances.id', '<>', id)
      .where('status', 'in', ['pending', 'approved'])
      .limit(MOST_TWINS)
      .execute();
    const numbers = twins.map(({ number }) => number).join(', ');
    return {
      summary: [money, kind, reference].join(' · '),
      warning: numbers ? translate('remittance.sameReference', { numbers }) : undefined,
      facts: [
        { label: 'remittance.amount', text: money },
        { label: 'fields.kind', text: kind },
        { label: 'remittance.points', points },
        { label: 'remittance.reference', text: reference },
        { label: 'fields.remarks', text: remittance.remarks },
        { label: 'remittance.receipt', photoUrl: remittance.receipt },
      ],
    };
  },

  async takeEffect(context, { id, number, memberId }) {
    const { kind, points, referenceKey } = await readRemittance(context.db, id);
    const postingId = await post(context, { cause: 'remittance', reference: number }, [
      { account: 'remittances', kind, amount: -points },
      { memberId, account: 'available', kind, amount: points },
    ]);
    await context.db
      .insertInto('remittanceCredits')
      .values({ referenceKey, remittanceId: id, postingId })
      .execute()
      .catch((error: unknown) => {
        throw violates(error, 'credited_once') ? Refusal.of('errors.referenceCredited') : error;
      });
  },

  link: (_, { number }) => `/remittance?number=${number}`,

  async placeholders({ db }, { id }) {
    const { kind, points } = await readRemittance(db, id);
    return { kind, points: fromHundredths(points) };
  },
};
