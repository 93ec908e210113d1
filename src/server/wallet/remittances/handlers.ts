import { hasPending } from '../../approvals/apply.ts';
import { readPage } from '../../db/readPage.ts';
import { found } from '../../errors/Refusal.ts';
import { findMember } from '../../members/findMember.ts';
import { callerOf } from '../../operations/Call.ts';
import type { Handlers } from '../../operations/Handler.ts';
import { company } from '../../settings/company.ts';
import { optionsOf } from '../../system/optionsOf.ts';
import { inLanguage } from '../../text/Names.ts';
import { numberFilter } from '../../text/numberFilter.ts';
import { withinDays } from '../../time/days.ts';
import { readCurrencies } from '../currencies/queries.ts';
import { remittanceFlow } from './flow.ts';
import { remittances, toRemittance } from './queries.ts';
import { reportRemittance } from './reportRemittance.ts';

export const remittanceHandlers = {
  async getRemittanceTerms(call) {
    const { db, language } = call;
    const { id, isServiceCenter } = found(await findMember(db, { id: callerOf(call).id }));
    const { bankName, bankAccountName, bankAccountNumber } = await company.read(db);
    return {
      bankName,
      accountName: bankAccountName,
      accountNumber: bankAccountNumber,
      isOpen: Boolean(bankAccountNumber),
      hasPending: await hasPending(db, remittanceFlow, id),
      kinds: optionsOf(call, 'remittanceKind').filter(
        ({ value }) => value !== 'declaration' || isServiceCenter,
      ),
      currencies: (await readCurrencies(db)).map(({ code, names, rate }) => ({
        code,
        name: inLanguage(names, language),
        rate: Number(rate),
      })),
    };
  },

  reportRemittance,

  async listRemittances(call, input) {
    const number = numberFilter(input.number);
    const matching = remittances(call.db)
      .where((where) => where.and({ memberId: callerOf(call).id, status: input.status, number }))
      .where((where) => withinDays(where.ref('appliedAt'), input));
    const { rows, total } = await readPage(call.db, matching, input, {
      keys: { appliedAt: 'appliedAt', points: 'points' },
      unique: 'remittances.id',
    });
    return { rows: rows.map(toRemittance), total };
  },
} satisfies Partial<Handlers>;
