import type { Insertable } from 'kysely';
import { toHundredths } from '../../../contract/amount.ts';
import type { Context } from '../../Context.ts';
import type { Db, Tables } from '../../db/Db.ts';
import { violates } from '../../db/failures.ts';
import { found, Refusal } from '../../errors/Refusal.ts';
import { requireLibraryFile } from '../../files/requireLibraryFile.ts';
import { writeLog } from '../../log/writeLog.ts';
import { findMember } from '../../members/findMember.ts';
import type { Input } from '../../operations/Handler.ts';
import { trimmed } from '../../text/trimmed.ts';
import { storedNames } from '../storedNames.ts';
import { readDraft } from './readDraft.ts';
import { saveVariants } from './saveVariants.ts';

type ProductInput = Input<'saveProduct'>;
type Columns = Omit<Insertable<Tables['products']>, 'createdAt'>;

/** Adds a product or replaces one, and gives its ID. */
export async function saveProduct(context: Context, input: ProductInput): Promise<number> {
  const { db, now } = context;
  const columns = await columnsOf(db, input);
  const change =
    input.id === undefined
      ? db
          .insertInto('products')
          .values({ ...columns, createdAt: now })
          .returning(['id', 'version'])
      : db
          .updateTable('products')
          .set((row) => ({ ...columns, version: row('version', '+', 1) }))
          .where('id', '=', input.id)
          .returning(['id', 'version']);
  const { id, version } = found(await change.executeTakeFirst().catch(refuseClash));
  if (input.id !== undefined && version - 1 !== input.version)
    throw Refusal.of('errors.productChanged');

  await savePictures(db, id, input.pictures ?? []);
  await saveVariants(context, id, input.variants);
  const saved = await readDraft(context, { id });
  // Long, and of no use in tracing a price.
  delete saved.descriptions;
  await writeLog(context, 'productSaved', columns.seriesNo, saved);
  return id;
}

async function columnsOf(db: Db, input: ProductInput): Promise<Columns> {
  const { freightWest, freightEast, video } = input;
  return {
    seriesNo: input.seriesNo.normalize('NFKC').trim().toUpperCase(),
    names: storedNames(input.names),
    descriptions: storedNames(input.descriptions),
    categoryId: input.categoryId ?? null,
    package: input.package ?? null,
    videoId: video ? await requireLibraryFile(db, video, 'video', 'video') : null,
    isSpecial: input.isSpecial ?? false,
    isOnSale: input.isOnSale ?? true,
    supplierId: await supplierIdOf(db, trimmed(input.supplierNo)),
    purchasePhone: trimmed(input.purchasePhone),
    country: input.country ?? 'MY',
    minimumQuantity: input.minimumQuantity ?? 1,
    excludedStates: input.excludedStates ?? [],
    freightWest: freightWest === undefined ? null : toHundredths(freightWest),
    freightEast: freightEast === undefined ? null : toHundredths(freightEast),
    voucherRate: input.voucherRate ?? 0,
    requiresVoucher: input.requiresVoucher ?? false,
    advertisingRate: input.advertisingRate ?? 0,
    bundledVoucher: toHundredths(input.bundledVoucher ?? 0),
    bundledAdvertising: toHundredths(input.bundledAdvertising ?? 0),
  };
}

async function supplierIdOf(db: Db, memberNo: string | null): Promise<number | null> {
  if (memberNo === null) return null;
  const supplier = await findMember(db, { memberNo });
  if (!supplier) throw Refusal.of('errors.unknownMember', { memberNo }, 'supplierNo');
  return supplier.id;
}

async function savePictures(db: Db, productId: number, urls: string[]): Promise<void> {
  await db.deleteFrom('productPictures').where('productId', '=', productId).execute();
  for (const [position, url] of urls.entries()) {
    const fileId = await requireLibraryFile(db, url, 'image', 'pictures');
    await db.insertInto('productPictures').values({ productId, position, fileId }).execute();
  }
}

function refuseClash(error: unknown): never {
  if (violates(error, 'one_product_per_series_no'))
    throw Refusal.of('errors.seriesNoTaken', {}, 'seriesNo');
  if (violates(error, 'products_category_id_fkey'))
    throw Refusal.of('errors.unknownCategory', {}, 'categoryId');
  throw error;
}
