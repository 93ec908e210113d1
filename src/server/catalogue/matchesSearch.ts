import { sql, type RawBuilder } from 'kysely';

const MOST_WORDS = 10;

/**
 * Whether the row of `products` has every word in its series number or in one of its names. Words
 * are found anywhere, as Chinese has no spaces, and no character is a wildcard.
 */
export function matchesSearch(search = ''): RawBuilder<boolean> {
  const words = search.normalize('NFKC').split(/\s+/).filter(Boolean).slice(0, MOST_WORDS);
  const text = sql`lower(normalize(
    series_no || (select ' ' || string_agg(value, ' ') from jsonb_each_text(products.names)), nfkc))`;
  const conditions = words.map((word) => sql`strpos(${text}, lower(${word})) > 0`);
  return sql<boolean>`(${sql.join([sql`true`, ...conditions], sql` and `)})`;
}
