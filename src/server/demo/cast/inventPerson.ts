import type { Dice } from './Dice.ts';
import { inventName } from './inventName.ts';
import type { Person } from './Person.ts';
import { type Town, towns } from './towns.ts';

const BANKS = ['Maybank', 'CIMB Bank', 'Public Bank', 'RHB Bank', 'Hong Leong Bank', 'Bank Islam'];
const ESTATES = ['Jaya', 'Indah', 'Permai', 'Mewah', 'Damai', 'Bestari'];

const digits = (value: number, length: number): string => String(value).padStart(length, '0');

export const accountOf = (serial: number): string => `M${100_000 + serial}`;

/** Her phone, ID and account numbers are zeros and her serial, so nobody takes them for real. */
export function inventPerson(dice: Dice, serial: number, sponsorsTown: Town): Person {
  const isWoman = dice.chance(62);
  const town = dice.chance(55) ? sponsorsTown : dice.pick(Object.values(towns));
  const born = [dice.between(62, 99), dice.between(1, 12), dice.between(1, 28)];
  // A woman's ID number is even.
  const ending = digits(2 * serial + (isWoman ? 0 : 1), 4);
  return {
    account: accountOf(serial),
    name: inventName(dice, isWoman),
    phone: `+601${dice.pick([2, 3, 6, 7, 9])}${digits(serial, 7)}`,
    idNumber: `${born.map((part) => digits(part, 2)).join('')}-${town.birthplace}-${ending}`,
    town,
    street: `${dice.between(1, 88)}, Jalan Rotan ${dice.between(1, 20)}, Taman Rotan ${dice.pick(ESTATES)}`,
    bank: { bankName: dice.pick(BANKS), accountNumber: `1${digits(serial, 11)}` },
  };
}
