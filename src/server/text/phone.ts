import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { Refusal } from '../errors/Refusal.ts';
import { compact } from './compact.ts';

/** A Malaysian mobile number in E.164, with or without its leading zero or country code. */
export function readPhone(typed: string): string | undefined {
  const phone = parsePhoneNumberFromString(compact(typed), {
    defaultCountry: 'MY',
    extract: false,
  });
  return phone?.country === 'MY' && phone.isValid() && !phone.ext ? phone.number : undefined;
}

export function requirePhone(typed: string, field = 'phone'): string {
  const phone = readPhone(typed);
  if (phone === undefined) throw Refusal.of('errors.invalidPhone', {}, field);
  return phone;
}
