import type { Names } from '../text/Names.ts';
import type { Day } from '../time/days.ts';
import { Setting } from './Setting.ts';

export interface Company {
  name: string;
  logo: string | null;
  /** Where members reach this site, without a final slash. Invite and sign-in links start with it. */
  publicUrl: string | null;
  /** The account that remittances are paid into. */
  bankName: string | null;
  bankAccountName: string | null;
  bankAccountNumber: string | null;
  /** Days from Monday to Friday that do not count toward a refund window. */
  holidays: Day[];
}

export const company = new Setting<Company>('company', {
  name: 'Rattan',
  logo: null,
  publicUrl: null,
  bankName: null,
  bankAccountName: null,
  bankAccountNumber: null,
  holidays: [],
});

/** What a new member accepts, in Markdown. Each change of its text is a new version. */
export const agreement = new Setting<{ version: number; text: Names }>('agreement', {
  version: 1,
  text: {},
});
