import { isDeepStrictEqual } from 'node:util';
import { compact } from '../../contract/text/compact.ts';
import type { Db } from '../db/Db.ts';
import { takeLock } from '../db/takeLock.ts';
import { Refusal } from '../errors/Refusal.ts';
import { requireLibraryFile } from '../files/requireLibraryFile.ts';
import { writeLog } from '../log/writeLog.ts';
import type { Call } from '../operations/Call.ts';
import type { Handlers, Model } from '../operations/Handler.ts';
import { readAgreement } from '../registration/readAgreement.ts';
import { agreement, company, type Company } from '../settings/company.ts';
import { Languages } from '../text/Languages.ts';
import { trimmed } from '../text/trimmed.ts';

export const companyHandlers = {
  getCompany: ({ db }) => company.read(db),

  async saveCompany(call, input) {
    const { db } = call;
    await takeLock(db, 'staff');
    const before = await company.read(db);
    const after: Company = {
      name: input.name.trim(),
      logo: trimmed(input.logo),
      publicUrl: trimmed(input.publicUrl?.replace(/\/$/, '')),
      bankName: trimmed(input.bankName),
      bankAccountName: trimmed(input.bankAccountName),
      bankAccountNumber: trimmed(compact(input.bankAccountNumber ?? '')),
      holidays: [...new Set(input.holidays)].sort(),
    };
    await keepLogo(db, after.logo);
    await company.change(db, after);

    const changes = Object.entries(after).filter(
      ([name, value]) => !isDeepStrictEqual(value, before[name as keyof Company]),
    );
    if (changes.length > 0)
      await writeLog(call, 'companyChanged', after.name, Object.fromEntries(changes));
    return after;
  },

  getAgreement: readTexts,

  async saveAgreement(call, { version, text }) {
    await takeLock(call.db, 'staff');
    const current = await readTexts(call);
    if (version !== current.version) throw Refusal.of('errors.changedMeanwhile');
    if (isDeepStrictEqual(text, current.text)) return current;

    const next = { version: version + 1, text };
    await agreement.change(call.db, next);
    // Members accepted earlier versions by number, so the log keeps the words of each.
    await writeLog(call, 'agreementChanged', String(next.version), { before: current.text, text });
    return next;
  },
} satisfies Partial<Handlers>;

/** What a new member is shown in each language, which may still be the text that Rattan ships. */
async function readTexts({ db, project }: Call): Promise<Model<'AgreementTexts'>> {
  const languages = new Languages(project);
  const read = async (language: string): Promise<string> =>
    (await readAgreement({ db, language, translate: languages.translate(language) })).text;
  return {
    version: (await agreement.read(db)).version,
    text: {
      'zh-cn': await read('zh-cn'),
      'zh-tw': await read('zh-tw'),
      en: await read('en'),
      ja: await read('ja'),
    },
  };
}

async function keepLogo(db: Db, url: string | null): Promise<void> {
  await db.deleteFrom('settingFiles').where('name', '=', 'logo').execute();
  if (url === null) return;
  const fileId = await requireLibraryFile(db, url, 'image', 'logo');
  await db.insertInto('settingFiles').values({ name: 'logo', fileId }).execute();
}
