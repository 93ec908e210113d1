/** White line drawings on a grid of 24. */
const SIGNS = {
  home: 'M3 12l9-8 9 8M5.5 10v10h13V10M10 20v-6h4v6',
  shield: 'M12 3l8 3v6c0 4.5-3.5 7.5-8 9-4.5-1.5-8-4.5-8-9V6zM8.5 12l2.5 2.5 4.5-5',
  lorry:
    'M5 17H2V6h12v11H9M14 9h4l4 4v4h-2M14 17h2M7 15a2 2 0 1 0 .01 0M18 15a2 2 0 1 0 .01 0M14 13h8',
  cup: 'M4 10h13v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 11h1a3 3 0 0 1 0 6h-1.5M8 7c-1-1 1-2 0-3M13 7c-1-1 1-2 0-3',
  tree: 'M12 3a2 2 0 1 0 .01 0M12 7v4M5 16v-5h14v5M5 16a2 2 0 1 0 .01 0M19 16a2 2 0 1 0 .01 0',
  bank: 'M3 9l9-5 9 5zM5.5 12v5M10 12v5M14 12v5M18.5 12v5M3 20h18',
  calendar: 'M4 6h16v14H4zM4 10h16M8 3.5V7M16 3.5V7M9 15l2 2 4-4',
  gift: 'M3 8h18v4H3zM5 12v8h14v-8M12 8v12M12 8C9 1 3 7 12 8c9-1 3-7 0 0',
} as const;

export interface Poster {
  sign: keyof typeof SIGNS;
  color: string;
}

export const POSTER_SIZE = { width: 560, height: 560 };

/** A bulletin's picture, as SVG. It has no words, so that it suits every language. */
export function drawPoster({ sign, color }: Poster): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${POSTER_SIZE.width}" height="${POSTER_SIZE.height}" viewBox="0 0 64 64">
    <path d="M0 0h64v64H0z" fill="#fffaf2"/>
    <g fill="${color}" fill-opacity=".16">
      <path d="M0 0h64v64H0z"/><path d="M0 46q16-9 32-2t32-4v24H0z"/><path d="M0 54q20 6 36-1t28 1v10H0z"/>
      <circle cx="55" cy="17" r="4"/><circle cx="8" cy="22" r="2.5"/><circle cx="13" cy="14" r="1.2"/>
    </g>
    <circle cx="32" cy="32" r="17" fill="${color}"/>
    <path d="${SIGNS[sign]}" transform="translate(21.2 21.2) scale(.9)" fill="none" stroke="#fff"
      stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/>
  </svg>`;
}
