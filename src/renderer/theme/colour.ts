/** Colours here are `#rrggbb`. */
const CHANNELS = [1, 3, 5];

function channelOf(colour: string, at: number): number {
  return parseInt(colour.slice(at, at + 2), 16);
}

/** The colour that lies `share` of the way from one to another. */
export function mix(from: string, to: string, share: number): string {
  const channels = CHANNELS.map((at) =>
    Math.round(channelOf(from, at) * (1 - share) + channelOf(to, at) * share),
  );
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function luminanceOf(colour: string): number {
  const linear = (at: number): number => {
    const value = channelOf(colour, at) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(one: string, other: string): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}
