import { compact } from '../../contract/text/compact.ts';
import { faultOf } from '../text/faultOf.ts';

export type IdType = 'myKad' | 'passport' | 'company';

/** The one spelling of an ID number that is stored and compared, if it is a number of that type. */
export function readIdNumber(idType: IdType, typed: string): string | undefined {
  return faultOf('IdNumber', typed, { idType }) ? undefined : compact(typed);
}

/** A stored number as its document prints it. Only a MyKad has fixed dashes. */
export function writeIdNumber(idType: IdType | null, idNumber: string): string {
  return idType === 'myKad' ? idNumber.replace(/^(.{6})(.{2})/, '$1-$2-') : idNumber;
}
