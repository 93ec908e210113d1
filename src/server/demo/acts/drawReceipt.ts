import { cleanImage } from '../../files/cleanImage.ts';
import { storeFile } from '../../files/storeFile.ts';
import type { Scene } from '../Demo.ts';

/** Stores a picture of a bank transfer among a member's private files, and gives its address. */
export async function drawReceipt(
  { call, idOf }: Scene,
  account: string,
  money: string,
  reference: string,
): Promise<string> {
  const { default: sharp } = await import('sharp');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="360" height="420">
    <rect width="360" height="420" fill="#f4f6f8"/>
    <circle cx="180" cy="100" r="44" fill="#1f9d61"/>
    <path d="M158 101l16 16 30-33" fill="none" stroke="#fff" stroke-width="9"/>
    <g font-family="sans-serif" text-anchor="middle" fill="#1c2530">
      <text x="180" y="196" font-size="20">Transfer successful</text>
      <text x="180" y="256" font-size="36" font-weight="bold">${money}</text>
      <text x="180" y="316" font-size="18">Ref. ${reference}</text>
      <text x="180" y="380" font-size="14" fill="#667">Specimen</text>
    </g></svg>`;
  const picture = await cleanImage(await sharp(Buffer.from(svg)).png().toBuffer());
  const placement = { ownerId: await idOf(account), folder: 'private', name: 'Receipt' } as const;
  return (await storeFile(call, placement, picture)).url;
}
