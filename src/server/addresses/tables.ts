import type { Generated } from 'kysely';
import type { State } from '../places/states.ts';

export interface AddressTables {
  addresses: {
    id: Generated<number>;
    memberId: number;
    consignee: string;
    /** In E.164. */
    phone: string;
    country: string;
    state: State;
    city: string;
    district: string;
    postcode: string;
    street: string;
    isDefault: boolean;
  };
}
