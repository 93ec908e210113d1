import { Cluster } from '../Cluster.ts';

/** A PostgreSQL server: `TEST_DATABASE_URL`, or a throwaway one on loopback. */
export async function startPostgres(): Promise<{ url: string; stop: () => Promise<void> }> {
  const given = process.env.TEST_DATABASE_URL;
  if (given) return { url: given, stop: async () => {} };
  const cluster = new Cluster();
  await cluster.start();
  return { url: cluster.url, stop: () => cluster.remove() };
}
