import type { Opening } from '../Opening.ts';
import { POSITIONS } from '../Position.ts';
import type { Fields } from './Fields.ts';

export function readOpening(fields: Fields): Opening {
  const opening: Opening = {};
  if (fields.has('carry')) {
    const carry = fields.object('carry');
    const given = POSITIONS.filter((position) => carry.has(position));
    opening.carry = Object.fromEntries(given.map((area) => [area, carry.signedAmount(area)]));
  }
  if (fields.has('layersDone')) opening.layersDone = fields.depth('layersDone');
  for (const name of ['priorYearGross', 'yearGross'] as const) {
    if (fields.has(name)) opening[name] = fields.amount(name);
  }
  return opening;
}
