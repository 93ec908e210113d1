import type { Metadata, Sharp } from 'sharp';
import { Refusal } from '../errors/Refusal.ts';
import type { Content } from './Content.ts';
import { detectType } from './detectType.ts';

const MOST_MEGAPIXELS = 50;
const MOST_SECONDS = 60;

/** The decoder knows more formats, SVG among them. It is given only these. */
export const IMAGE_TYPES = ['jpg', 'png', 'apng', 'gif', 'webp', 'avif'];

/** A large picture takes hundreds of megabytes to decode, so they take turns. */
let lastInLine: Promise<unknown> = Promise.resolve();

/**
 * Decodes a picture and encodes its pixels anew, upright and in sRGB. Nothing else of the upload
 * is kept: no place, no camera, no comment, and nothing hidden after its end.
 */
export async function cleanImage(bytes: Buffer): Promise<Content> {
  const type = await detectType(bytes);
  if (!type || !IMAGE_TYPES.includes(type.ext)) throw Refusal.of('errors.notAnImage', {}, 'file');

  // Loaded on first use, so that no start and no other command pays for it.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  // Many phones write JPEGs that draw a warning and show well. The size is checked below.
  const options = {
    animated: type.ext !== 'avif',
    failOn: 'error',
    limitInputPixels: false,
  } as const;
  const image = sharp(bytes, options);

  const metadata = await image.metadata().catch(refuseDamaged);
  // An animation's height is that of all its frames together.
  if (metadata.width * metadata.height > MOST_MEGAPIXELS * 1_000_000) {
    throw Refusal.of('errors.tooManyPixels', { limit: MOST_MEGAPIXELS }, 'file');
  }

  const result = lastInLine.then(() => encode(image, metadata));
  lastInLine = result.then(
    () => undefined,
    () => undefined,
  );
  return result.catch(refuseDamaged);
}

async function encode(image: Sharp, metadata: Metadata): Promise<Content> {
  const format = formatFor(metadata);
  const options = {
    jpeg: { quality: 88 },
    webp: { quality: 88, effort: 2 },
    gif: { effort: 1 },
    png: {},
  }[format];
  const { data, info } = await image
    .autoOrient()
    .toFormat(format, options)
    .timeout({ seconds: MOST_SECONDS })
    .toBuffer({ resolveWithObject: true });
  return {
    bytes: data,
    mediaType: `image/${format}`,
    extensions: format === 'jpeg' ? ['jpg', 'jpeg'] : [format],
    width: info.width,
    height: info.pageHeight ?? info.height,
  };
}

/** A picture keeps its format, except AVIF, which takes minutes to encode. */
function formatFor({ format, hasAlpha }: Metadata): 'jpeg' | 'png' | 'gif' | 'webp' {
  if (format === 'png' || format === 'gif' || format === 'webp') return format;
  return hasAlpha ? 'png' : 'jpeg';
}

function refuseDamaged(): never {
  throw Refusal.of('errors.damagedImage', {}, 'file');
}
