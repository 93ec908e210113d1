import { compact } from '../../contract/text/compact.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Call } from '../operations/Call.ts';
import { citiesOf, stateOfPostcode } from './places.ts';
import type { State } from './states.ts';

/**
 * A postcode as it is stored, with its post office's city. Any of the state's will do, as people
 * often name a larger city nearby.
 */
export function requirePostcode(
  { translate }: Pick<Call, 'translate'>,
  { state, postcode: typed }: { state: State; postcode: string },
): { postcode: string; city: string } {
  const postcode = compact(typed);
  const city = citiesOf(state).find(({ postcodes }) => postcodes.includes(postcode));
  if (city) return { postcode, city: city.name };
  const other = stateOfPostcode(postcode);
  if (!other) throw Refusal.of('errors.unknownPostcode', { postcode }, 'postcode');
  const values = {
    postcode,
    other: translate(`state.${other}`),
    state: translate(`state.${state}`),
  };
  throw Refusal.of('errors.postcodeOfOtherState', values, 'postcode');
}
