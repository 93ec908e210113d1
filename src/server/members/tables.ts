export interface MemberTables {
  members: {
    /** Her ID as a user. */
    id: number;
    level: string;
    sponsorId: number | null;
    isServiceCenter: boolean;
  };
}
