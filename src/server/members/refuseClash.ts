import { violates } from '../db/failures.ts';
import { Refusal } from '../errors/Refusal.ts';

/** What no two members may share: the constraint, its refusal and the field that shows it. */
const CLASHES = [
  ['one_user_per_account', 'errors.memberNoTaken', 'memberNo'],
  ['one_user_per_phone', 'errors.phoneTaken', 'phone'],
  ['one_member_per_id_number', 'errors.idNumberTaken', 'idNumber'],
  ['one_first_member', 'errors.firstMemberExists', ''],
] as const;

/** Rethrows a write's failure, as a refusal if it was a value that somebody else has. */
export function refuseClash(error: unknown): never {
  const clash = CLASHES.find(([constraint]) => violates(error, constraint));
  throw clash ? Refusal.of(clash[1], {}, clash[2]) : error;
}
