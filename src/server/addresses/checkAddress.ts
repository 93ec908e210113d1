import { Refusal } from '../errors/Refusal.ts';
import type { Call } from '../operations/Call.ts';
import type { Input } from '../operations/Handler.ts';
import { citiesOf, districtsOf } from '../places/places.ts';
import { requirePostcode } from '../places/requirePostcode.ts';
import { requirePhone } from '../text/phone.ts';
import type { Address } from './queries.ts';

export type AddressDetails = Omit<Address, 'id' | 'memberId' | 'isDefault'>;

/** An address as it is stored, or a refusal if its places are not its state's. */
export function checkAddress(
  call: Pick<Call, 'translate'>,
  input: Omit<Input<'addAddress'>, 'isDefault'>,
): AddressDetails {
  const { state, city, district, country = 'MY' } = input;
  const values = { state: call.translate(`state.${state}`) };
  if (!citiesOf(state).some(({ name }) => name === city)) {
    throw Refusal.of('errors.unknownCity', values, 'city');
  }
  if (!districtsOf(state).includes(district)) {
    throw Refusal.of('errors.unknownDistrict', values, 'district');
  }
  return {
    ...{ country, state, city, district },
    consignee: input.consignee.trim(),
    phone: requirePhone(input.phone),
    postcode: requirePostcode(call, input).postcode,
    street: input.street.trim().replace(/\s+/g, ' '),
  };
}
