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

/** The URL of that row's video. */
export const videoUrl = sql<string | null>`(
  select ${sql.lit(PUBLIC_PATH)} || key from files where files.id = products.video_id)`;

/** The URLs of that row's pictures, in order. */
export const pictureUrls = sql<string[]>`array(
  select ${sql.lit(PUBLIC_PATH)} || key from product_pictures join files on files.id = file_id
  where product_id = products.id order by position)`;
