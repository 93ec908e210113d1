import { SHAPES, type Shape } from '../../gallery/draw.ts';

/** Signs for a label, about 12 units across and centred on 0. */
const EMBLEMS = {
  bean: 'M1-6C-4-7-7 2-3 5.5-3 0 1 0 1-6zM3-5.5C3 1-1 0-1 6 4 7 7-2 3-5.5z',
  leaf: 'M5.5-5.5C-4-6-7 0-4 4L1-1-3 5C2 7 6 3 5.5-5.5z',
  drop: 'M0-6.5C3-2 4.5 0 4.5 2a4.5 4.5 0 0 1-9 0C-4.5 0-3-2 0-6.5z',
  flower: 'M0-1C-7-8 7-8 0-1zM1 0C8-7 8 7 1 0zM0 1C7 8-7 8 0 1zM-1 0C-8 7-8-7-1 0z',
  chili: 'M5-7l-2.5 3C-1-4 0 3-6.5 5 0 8 7 2 4-3z',
  comb: 'M0-6l5.2 3v6L0 6l-5.2-3v-6zM0-3l-2.6 1.5v3L0 3l2.6-1.5v-3z',
  fish: 'M-6.5 0Q-2-6 3-1l3.5-3v8L3 1Q-2 6-6.5 0z',
  star: 'M0-6.5l1.9 4.2 4.5.5-3.4 3 1 4.5L0 3.4l-4 2.3 1-4.5-3.4-3 4.5-.5z',
} as const;

/** Where each container has its label: the height of its centre, and its width. */
const LABELS: Partial<Record<Shape, [y: number, width: number]>> = {
  pouch: [54, 26],
  bottle: [59, 22],
  jar: [56, 32],
  tube: [40, 19],
};

export interface Look {
  shape: Shape;
  color: string;
  emblem?: keyof typeof EMBLEMS;
}

/** Where a copy stands: how far from the middle, and how large. */
export type Placing = readonly [offset: number, scale: number];

const FLOOR = 79;

/** A still life of one product, as SVG. Later placings stand in front. */
export function drawGoods(look: Look, placings: readonly Placing[], tint = 0.16): string {
  const { color } = look;
  const copies = placings.map(
    ([offset, scale]) =>
      `<g transform="translate(${48 + offset} ${FLOOR}) scale(${scale}) translate(-48 -${FLOOR})">${item(look)}</g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="560" height="560" viewBox="0 0 96 96">
    <linearGradient id="light">
      <stop stop-color="#fff" stop-opacity=".3"/><stop offset=".45" stop-color="#fff" stop-opacity="0"/>
      <stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".22"/>
    </linearGradient>
    <path d="M0 0h96v96H0z" fill="#fffaf2"/>
    <g fill="${color}" fill-opacity="${tint}">
      <path d="M0 0h96v96H0z"/><path d="M0 71h96v25H0z"/>
      <circle cx="84" cy="16" r="4"/><circle cx="11" cy="30" r="2.5"/><circle cx="76" cy="8" r="1.5"/>
    </g>
    <circle cx="48" cy="44" r="31" fill="#fff" fill-opacity=".55"/>
    ${copies.join('')}
  </svg>`;
}

function item({ shape, color, emblem }: Look): string {
  const [outline, lines] = SHAPES[shape];
  const [y, width] = LABELS[shape] ?? [];
  const face =
    emblem && y && width
      ? `<rect x="${48 - width / 2}" y="${y - 12}" width="${width}" height="24" rx="3" fill="#fffaf2"/>
         <g transform="translate(48 ${y - 2.5})" fill="${color}">
           <path d="${EMBLEMS[emblem]}" fill-rule="evenodd"/><path d="M-6 8.5H6v1H-6zM-4 11h8v.7h-8z"/>
         </g>`
      : `<path d="${lines}" fill="none" stroke="#fffaf2" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>`;
  return `<ellipse cx="48" cy="${FLOOR - 0.5}" rx="25" ry="3" fill-opacity=".13"/>
    <path d="${outline}" fill="${color}" fill-rule="evenodd"/>
    <path d="${outline}" fill="url(#light)" fill-rule="evenodd"/>${face}`;
}
