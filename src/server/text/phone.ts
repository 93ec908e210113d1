import { compact } from '../../contract/text/compact.ts';
import { Refusal } from '../errors/Refusal.ts';
import { faultOf } from './faultOf.ts';

/** A Malaysian mobile number in E.164, with or without its leading zero or country code. */
export function readPhone(typed: string): string | undefined {
  if (faultOf('Phone', typed)) return undefined;
  // Every mobile number starts with 1, and no prefix has one.
  return compact(typed).replace(/^[^1]*/, '+60');
}

/** A stored number as Malaysians write it: `012-345 6789`, `011-2345 6789`. */
export function writePhone(phone: string): string {
  return phone.replace(/^\+60(\d{2})(\d{3,4})(\d{4})$/, '0$1-$2 $3');
}

export function requirePhone(typed: string, field = 'phone'): string {
  const phone = readPhone(typed);
  if (phone === undefined) throw Refusal.of('errors.invalidPhone', {}, field);
  return phone;
}
