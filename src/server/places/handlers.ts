import type { Handlers } from '../operations/Handler.ts';
import { citiesOf, districtsOf } from './places.ts';
import { requirePostcode } from './requirePostcode.ts';

export const placeHandlers = {
  listCities: (_, { state }) => ({ rows: citiesOf(state).map(({ name }) => ({ name })) }),
  listDistricts: (_, { state }) => ({ rows: districtsOf(state).map((name) => ({ name })) }),
  checkPostcode: (call, input) => ({ city: requirePostcode(call, input).city }),
} satisfies Partial<Handlers>;
