import { Refusal } from '../errors/Refusal.ts';

/**
 * Refuses if the caller was shown another rate than the one about to be used. This is no rule of
 * the contract, as a rate may change between the reading of the terms and the handler.
 */
export function requireReviewed(shown: number | undefined, inForce: number): void {
  if (shown !== undefined && shown !== inForce) throw Refusal.of('errors.ratesChanged');
}
