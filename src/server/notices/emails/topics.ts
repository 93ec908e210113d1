import type { TextKey } from '../../../contract/page/basics.ts';
import { findPushSettings } from '../../account/pushSettings.ts';
import type { Db } from '../../db/Db.ts';

/** The notices that each push setting stands for. A payout is how a withdrawal's application ends. */
const TOPICS = [
  ['approvals', /\.(approved|rejected)$|^notices\.payout\./],
  ['shipments', /^notices\.order\.shipped$/],
  ['transfers', /^notices\.transfer$/],
] as const;

/** The language in which a user wants this notice by email, or undefined if she does not. */
export async function emailLanguageFor(
  db: Db,
  { userId, message }: { userId: number; message: TextKey },
): Promise<string | undefined> {
  const [topic] = TOPICS.find(([, keys]) => keys.test(message)) ?? [];
  if (!topic) return undefined;
  const settings = await findPushSettings(db, userId);
  return settings?.[topic] ? settings.language : undefined;
}
