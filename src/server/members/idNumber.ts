export type IdType = 'myKad' | 'passport' | 'company';

/** A stored number as its document prints it. Only a MyKad has fixed dashes. */
export function writeIdNumber(idType: IdType | null, idNumber: string): string {
  return idType === 'myKad' ? idNumber.replace(/^(.{6})(.{2})/, '$1-$2-') : idNumber;
}
