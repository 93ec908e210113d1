export interface AccountTables {
  /** Which notices also go by email, and in which language. With no row, none does. */
  pushSettings: {
    userId: number;
    approvals: boolean;
    shipments: boolean;
    transfers: boolean;
    language: string;
  };
}
