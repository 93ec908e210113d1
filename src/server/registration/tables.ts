export interface RegistrationTables {
  /** The number that the next person whom this member registers will get. */
  reservedNumbers: { memberId: number; memberNo: string };
}
