import type { Generated } from 'kysely';

export interface ClientTables {
  /** The web app's row has no key and no secret, and no name until it is renamed. */
  clients: {
    id: Generated<number>;
    name: string | null;
    key: string | null;
    secret: string | null;
    enabled: Generated<boolean>;
  };
}
