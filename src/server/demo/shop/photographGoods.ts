import type { Content } from '../../files/Content.ts';
import { drawGoods, type Look } from './drawGoods.ts';
import { writeWebm } from './writeWebm.ts';

const PICTURE_SIZE = 560;
const FILM = { size: 320, frameCount: 16, millisecondsEach: 125 };

async function toWebp(svg: string, size: number): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg))
    .resize(size)
    .removeAlpha()
    .webp({ effort: 0, quality: 88 })
    .toBuffer();
}

/** A product's pictures: one by itself, and three together. */
export function photographGoods(look: Look): Promise<Content[]> {
  const scenes = [
    drawGoods(look, [[0, 1]]),
    drawGoods(
      look,
      [
        [-25, 0.62],
        [25, 0.62],
        [0, 0.85],
      ],
      0.3,
    ),
  ];
  return Promise.all(
    scenes.map(async (svg) => ({
      bytes: await toWebp(svg, PICTURE_SIZE),
      ...{ mediaType: 'image/webp', width: PICTURE_SIZE, height: PICTURE_SIZE },
      extensions: ['webp'] as const,
    })),
  );
}

/** Two seconds in which two more step out from behind the product. */
export async function filmGoods(look: Look): Promise<Content> {
  const frames = await Promise.all(
    Array.from({ length: FILM.frameCount }, (_, index) => {
      const out = Math.sin((index / FILM.frameCount) * (Math.PI / 2));
      const placings = [
        [-25 * out, 0.62],
        [25 * out, 0.62],
        [0, 1 - 0.15 * out],
      ] as const;
      return toWebp(drawGoods(look, placings), FILM.size);
    }),
  );
  return { bytes: writeWebm({ ...FILM, frames }), mediaType: 'video/webm', extensions: ['webm'] };
}
