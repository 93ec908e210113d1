import type { Context } from '../../Context.ts';
import { cleanImage } from '../../files/cleanImage.ts';
import { storeFile } from '../../files/storeFile.ts';
import { draw } from '../../gallery/draw.ts';
import { KINDS } from '../../gallery/kinds.ts';
import { later, MINUTE } from '../../time/Clock.ts';

const COUNT = 8;

/** Gives the media library some drawn goods to show. */
export async function addPictures({ db, now }: Context, ownerId: number): Promise<void> {
  const { default: sharp } = await import('sharp');
  for (const [index, { name, shape, color }] of KINDS.slice(0, COUNT).entries()) {
    const picture = await sharp(Buffer.from(draw(shape, color)))
      .png()
      .toBuffer();
    const context = { db, now: later(now, index * MINUTE) };
    await storeFile(context, { ownerId, folder: 'products', name }, await cleanImage(picture));
  }
}
