import type { Context } from '../Context.ts';
import { enrolmentDeadline } from './enrolmentDeadline.ts';
import { setPassword } from './setPassword.ts';

/** Gives a member of staff a random password, with which she may enrol if she has no authenticator. */
export async function reissuePassword(
  context: Context,
  userId: number,
  passwordHash: string,
): Promise<void> {
  await setPassword(context, userId, { passwordHash });
  await context.db
    .updateTable('users')
    .set({ enrolsUntil: enrolmentDeadline(context.now) })
    .where('id', '=', userId)
    .execute();
}
