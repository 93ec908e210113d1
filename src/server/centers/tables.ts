export interface Center {
  centerNo: string;
  centerName: string;
}

export interface CenterTables {
  centerApplications: Center & { id: number; remarks: string };
  /** The numbers in use or applied for. She is a center only once `members` says so. */
  centers: Center & { memberId: number };
}
