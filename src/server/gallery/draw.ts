/** An outline to fill with the product's colour, and lines to draw over it in white. */
export const SHAPES = {
  pouch: ['M30 20h36l-2 10 7 42q0 5-5 5H30q-5 0-5-5l7-42z', 'M37 30h22M48 46a8 8 0 1 0 .1 0'],
  box: ['M48 18l27 13v34L48 78 21 65V31z', 'M27 34l21 10 21-10M48 44v27'],
  bottle: ['M42 15h12v15l9 12v33q0 5-5 5H38q-5 0-5-5V42l9-12z', 'M40 53h16M40 62h16M46 23h4'],
  jar: ['M32 21h32v10l6 8v31q0 6-6 6H32q-6 0-6-6V39l6-8z', 'M37 31h22M38 47h20v16H38z'],
  mug: [
    'M22 28h42v7h4a13 13 0 0 1 0 26h-4q0 11-11 11H33q-11 0-11-11z',
    'M65 42h3a6 6 0 0 1 0 12h-3zM31 38v20',
  ],
  bowl: ['M17 41h62q0 20-19 27v5H36v-5q-19-7-19-27zM44 37l30-19 2 3-25 16z', 'M30 51q18 8 36 0'],
  lamp: ['M36 18h24l11 31H51v22h12v7H33v-7h12V49H25z', 'M42 26l-5 16'],
  basket: [
    'M19 43h9q20-44 40 0h9l-8 32H27zM34 43h28q-14-30-28 0z',
    'M36 52l2 15M48 52v15M60 52l-2 15',
  ],
  candle: ['M32 42h32v35H32zM48 15q14 18 0 23-14-5 0-23z', 'M38 53q5 5 10 0t10 0'],
  umbrella: [
    'M17 50a31 31 0 0 1 62 0H50v21a9 9 0 0 1-18 0h4a5 5 0 0 0 10 0V50z',
    'M44 26q-8 8-8 19M52 26q8 8 8 19',
  ],
  bar: [
    'M30 38h36q11 0 11 11v10q0 11-11 11H30q-11 0-11-11V49q0-11 11-11zM62 20a6 6 0 1 0 .1 0z',
    'M34 54h28',
  ],
  tube: ['M30 17h36l-8 50h-3v12H41V67h-3z', 'M37 24h22M48 38a6 6 0 1 0 .1 0'],
  book: ['M26 18h39q6 0 6 6v48q0 6-6 6H26z', 'M35 23v50M45 34h16M45 43h11'],
  pencil: ['M63 17l16 16-41 41-21 5 5-21z', 'M59 28l9 9M35 61l22-22'],
} as const;

export type Shape = keyof typeof SHAPES;

/** A product's picture, as SVG. */
export function draw(shape: Shape, color: string): string {
  const [outline, lines] = SHAPES[shape];
  return (
    '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" viewBox="0 0 96 96">' +
    `<path d="M0 0h96v96H0z" fill="#fff"/><path d="M0 0h96v96H0z" fill="${color}" opacity=".13"/>` +
    `<path d="${outline}" fill="${color}" fill-rule="evenodd"/>` +
    `<path d="${lines}" fill="none" stroke="#fff" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"/>` +
    '</svg>'
  );
}
