import { sql } from 'kysely';
import { PUBLIC_PATH } from '../files/queries.ts';

/** The first picture of the row of `products` that a query is at. */
export const coverOf = {
  id: sql<number | null>`(
    select file_id from product_pictures where product_id = products.id and position = 0)`,
  url: sql<string | null>`(
    select ${sql.lit(PUBLIC_PATH)} || key from product_pictures join files on files.id = file_id
    where product_id = products.id and position = 0)`,
};
