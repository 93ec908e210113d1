import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { agreement, company } from '../settings/company.ts';
import { inLanguage } from '../text/Names.ts';

/** The agreement in the caller's language: the company's own, or else the one that Rattan ships. */
export async function readAgreement(
  call: Pick<Call, 'db' | 'language' | 'translate'>,
): Promise<Model<'Agreement'>> {
  const { version, text } = await agreement.read(call.db);
  const { name } = await company.read(call.db);
  return {
    version,
    text: inLanguage(text, call.language) || call.translate('agreement.default', { company: name }),
  };
}
