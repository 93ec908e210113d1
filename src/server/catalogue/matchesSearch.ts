import { sql, type RawBuilder } from 'kysely';
import { searchWords } from '../text/searchWords.ts';

/**
 * Whether the row of `products` has every word in its series number or in one of its names. No
 * character is a wildcard.
 */
export function matchesSearch(search?: string): RawBuilder<boolean> {
  const words = searchWords(search);
  const text = sql`lower(normalize(
    series_no || (select ' ' || string_agg(value, ' ') from jsonb_each_text(products.names)), nfkc))`;
  const conditions = words.map((word) => sql`strpos(${text}, lower(${word})) > 0`);
  return sql<boolean>`(${sql.join([sql`true`, ...conditions], sql` and `)})`;
}
