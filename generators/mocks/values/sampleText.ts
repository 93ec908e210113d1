import RandExp from 'randexp';
import type { Schema } from '../../../src/contract/schema.ts';
import { plainName } from '../names.ts';
import { fits, regExpOf } from './fits.ts';
import { randomOf } from './randomOf.ts';
import type { Spot } from './Spot.ts';
import { hexOf, pictureOf, TEXT_BY_FORMAT } from './textByFormat.ts';
import { textByName, titleOf } from './textByName.ts';

const PICTURE = /(image|img|avatar|photo|picture|logo|thumbnail|icon|cover)(url|uri)?s?$/;
const PATTERN_TRIES = 60;

/** A text that is valid for a schema, and as lifelike as that schema lets it be. */
export function sampleText(schema: Schema, spot: Spot): string {
  let last = '';
  for (last of candidates(schema, spot)) if (fits(last, schema)) break;
  return last;
}

function* candidates(schema: Schema, spot: Spot): Generator<string> {
  const { minLength = 0, maxLength = Infinity, pattern } = schema;
  const name = plainName(spot.name);
  const examples = (schema.examples ?? []).filter((one) => typeof one === 'string');
  if (PICTURE.test(name)) yield pictureOf(spot);
  // Any property may be a row's key, so no two rows get the same example.
  yield* examples.slice(spot.at - 1, spot.at).filter((example) => example !== '');

  const usual = TEXT_BY_FORMAT.get(schema.format)?.(spot) ?? textByName(spot);
  if (usual === undefined && examples[0]) yield `${examples[0]}-${spot.at}`;
  const text = usual ?? titleOf(spot, name);
  const lower = text.toLowerCase();
  yield* [text, lower.replaceAll(' ', '-'), lower.replaceAll(' ', '_'), lower.replace(/\W/g, '')];
  if (pattern !== undefined) yield* matching(pattern, minLength, spot);
  yield text.padEnd(minLength, ` ${text}`).replace(/ $/, 's');
  if (schema.format === 'email') yield `u${spot.at}@example.com`;
  yield* examples;
  const number = String(spot.at);
  yield `${text.slice(0, Math.max(maxLength - number.length, 0))}${number}`.slice(-maxLength);
  yield hexOf(spot, Math.min(Math.max(minLength, 8), maxLength));
}

function* matching(pattern: string, minLength: number, spot: Spot): Generator<string> {
  const source = regExpOf(pattern)?.source;
  if (source === undefined) return;
  let writer: RandExp;
  try {
    // The library knows no Unicode properties, and Latin letters and digits stand in for them.
    writer = new RandExp(source.replace(/\\p\{(\w+)\}/g, (_, kind: string) => latinFor(kind)));
  } catch {
    return;
  }
  const random = randomOf(spot.noun, plainName(spot.name), spot.at);
  writer.randInt = random;
  for (let attempt = 0; attempt < PATTERN_TRIES; attempt += 1) {
    writer.max = attempt % 2 === 0 ? Math.max(minLength, 8) : random(1, minLength + 4);
    const text = writer.gen();
    // Short texts repeat, and a form would take a blank one for no value at all.
    const isGood = text.length >= 4 && text === text.trim();
    if (isGood || attempt >= PATTERN_TRIES / 4) yield text;
  }
}

function latinFor(kind: string): string {
  if (kind.startsWith('N')) return '\\d';
  return kind === 'Lu' ? 'A' : '\\w';
}
