import type { JsonObject } from '../../contract/json.ts';
import type { Context } from '../Context.ts';
import type { Model } from '../operations/Handler.ts';

/** Records what the caller did, in the transaction that does it. A line is final: no secrets. */
export async function writeLog(
  { db, now, caller, address, onLog }: Context,
  action: Model<'LogAction'>,
  subject: string,
  details: JsonObject = {},
): Promise<void> {
  await db
    .insertInto('log')
    .values({
      at: now,
      actorId: caller?.id,
      action,
      subject,
      details: JSON.stringify(details),
      address,
    })
    .execute();
  onLog?.();
}
