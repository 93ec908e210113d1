import { wordsOf } from '../names.ts';
import { randomOf } from './randomOf.ts';
import { inTurn, type Spot } from './Spot.ts';
import { GIVEN_NAMES, FAMILY_NAMES, COLOURS } from './vocabulary.ts';

const START = Date.UTC(2026, 0, 5, 9, 30);
const HOUR = 3_600_000;
const LATER = /\b(end|ends|to|until|updated|modified|expires|expiry|due|finished|close|closed)\b/;

const isLater = (name: string): boolean => LATER.test(wordsOf(name).join(' '));

/** An end comes after its start, and a birth long before either. */
function instant({ name, at }: Spot): string {
  const shift = /birth|dob/i.test(name) ? -24 * 365 * (20 + (at % 30)) : isLater(name) ? 50 : 0;
  return new Date(START + ((at % 300) * 25 + shift) * HOUR).toISOString().replace('.000', '');
}

export function hexOf({ noun, name, at }: Spot, length: number): string {
  const random = randomOf(noun, wordsOf(name).join(''), at);
  return Array.from({ length }, () => random(0, 15).toString(16)).join('');
}

export function accountOf({ at }: Spot): string {
  return `${inTurn(GIVEN_NAMES, at)}.${inTurn(FAMILY_NAMES, at)}`.toLowerCase();
}

/** A coloured square. It is its own URL, so that showing it fetches nothing. */
export function pictureOf({ at }: Spot): string {
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' style='background:${inTurn(COLOURS, at)}'/>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}

const time = ({ name, at }: Spot): string => `${isLater(name) ? 17 : '09'}:${at % 6}0:00`;
const address = ({ noun, at }: Spot): string =>
  `https://example.com/${encodeURIComponent(noun.replaceAll(' ', '-') || 'page')}/${at}`;

export const TEXT_BY_FORMAT = new Map<string | undefined, (spot: Spot) => string>([
  ['date', (spot) => instant(spot).slice(0, 10)],
  ['date-time', instant],
  ['time', time],
  ['duration', ({ at }) => `PT${at}M`],
  ['email', (spot) => `${accountOf(spot)}@example.com`],
  ['uri', address],
  ['url', address],
  ['uri-reference', address],
  ['file', address],
  ['image', pictureOf],
  ['hostname', ({ at }) => `host-${at}.example.com`],
  ['ipv4', ({ at }) => `192.0.2.${(at % 254) + 1}`],
  ['ipv6', ({ at }) => `2001:db8::${(at % 65_536).toString(16)}`],
  [
    'uuid',
    (spot) => hexOf(spot, 30).replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, '$1-$2-4$3-8$4-$5'),
  ],
  ['color', ({ at }) => inTurn(COLOURS, at) ?? ''],
  ['byte', ({ at }) => btoa(`Sample ${at}`)],
  ['decimal', ({ at }) => `${at}.50`],
  ['int64', ({ at }) => String(at)],
  ['password', ({ at }) => `Sample#${2025 + at}`],
]);
