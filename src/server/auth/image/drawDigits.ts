import { randomInt } from 'node:crypto';
import sharp from 'sharp';

const [WIDTH, HEIGHT] = [160, 48];
const INKS = ['#1f3a5f', '#5b2a48', '#1e4d3b', '#5a3a16', '#33336b'];

/** Each digit as a pen's path in a box of 20 by 32, so that the server needs no font. */
const STROKES = [
  'M10 1C-1 1-1 31 10 31S21 1 10 1',
  'M4 8L11 1V31',
  'M2 8C3-2 19-1 18 9C17 16 7 22 2 31H19',
  'M2 4C12-4 25 10 9 15C26 18 15 38 1 28',
  'M14 31V1L1 22H20',
  'M17 1H5L3 14C23 7 24 39 1 29',
  'M16 2C2-1-3 31 10 31C22 31 21 9 3 18',
  'M1 1H19L7 31',
  'M10 15C-1 11 2 1 10 1S21 11 10 15C-3 19 1 31 10 31S23 19 10 15',
  'M4 30C18 33 23 1 10 1C-2 1-1 23 17 14',
];

const between = (least: number, most: number): number => randomInt(least, most + 1);

function pen(path: string, width: number, transform = 'scale(1)'): string {
  const ink = INKS[randomInt(INKS.length)];
  return `<path d="${path}" stroke="${ink}" stroke-width="${width}" transform="${transform}"/>`;
}

function scribble(): string {
  const y = (): number => between(4, HEIGHT - 4);
  return pen(`M0 ${y()}C50 ${y()} 110 ${y()} ${WIDTH} ${y()}`, 1);
}

/** A PNG of five digits, each moved, turned and slanted, under scribbles. */
export function drawDigits(digits: string): Promise<Buffer> {
  const figures = [...digits].map((digit, index) => {
    const move = `translate(${14 + index * 28 + between(-3, 3)} ${between(5, 11)})`;
    const turn = `rotate(${between(-16, 16)} 10 16) skewX(${between(-8, 8)})`;
    return pen(STROKES[Number(digit)] ?? '', 2.6, `${move} ${turn}`);
  });
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}"
    width="${2 * WIDTH}" height="${2 * HEIGHT}" fill="none" stroke-linecap="round" stroke-linejoin="round">
    <rect width="100%" height="100%" fill="#f3f1ec"/>${figures.join('')}${scribble()}${scribble()}${scribble()}</svg>`;
  return sharp(Buffer.from(picture)).png().toBuffer();
}
