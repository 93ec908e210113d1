import type { Json } from '../../src/contract/json.ts';
import type { Format } from '../../src/contract/page/display.ts';
import { CONTAINERS, WIDGETS, type Widget } from '../../src/contract/page/field.ts';
import { DATE_PRESETS, isDatePreset } from '../../src/contract/text/datePresets.ts';
import { unknownName } from '../source/suggest.ts';
import type { Cursor } from './Cursor.ts';

type Settings = Record<string, Json> | undefined;

/** Says what is wrong with a setting's value, if anything is. */
type Vet = (value: Json, name: string) => string | undefined;
type Offer = Readonly<Record<string, Vet>>;

const demand =
  (what: string, holds: (value: Json) => boolean): Vet =>
  (value, name) =>
    holds(value) ? undefined : `The setting "${name}" must be ${what}.`;

const wholeFrom = (least: number): Vet =>
  demand(
    `a whole number, ${least} or more`,
    (value) => Number.isInteger(value) && Number(value) >= least,
  );

const count = wholeFrom(1);
const flag = demand('true or false', (value) => typeof value === 'boolean');
const text = demand('text', (value) => typeof value === 'string');

const preset: Vet = (value, name) => {
  if (typeof value !== 'string') return text(value, name);
  return isDatePreset(value) ? undefined : unknownName('preset', value, DATE_PRESETS);
};

const OF_FORMAT: Partial<Record<Format, Offer>> = {
  image: { size: count },
  qr: { size: count, padding: wholeFrom(0), logo: text, logoSize: count },
};

const OF_WIDGET: Partial<Record<Widget | (typeof CONTAINERS)[number], Offer>> = {
  text: { digits: flag },
  longText: { rows: count },
  password: { digits: flag },
  code: { seconds: wholeFrom(0), digits: flag },
  markdown: { rows: count, preview: flag },
  json: { rows: count },
  number: { signed: flag },
  amount: { signed: flag },
  dateRange: { preset },
  image: { maxSize: count, accept: text },
  file: { maxSize: count, accept: text },
  group: { columns: count },
  rows: { fixed: flag },
};

/** Reports each setting that a value's format would ignore, or could not use. */
export function checkFormatSettings(cursor: Cursor, format: Format, settings: Settings): void {
  check(cursor, `format "${format}"`, OF_FORMAT[format] ?? {}, settings);
}

/** The same for a field. A widget that the project lists as its own may take any settings. */
export function checkWidgetSettings(
  cursor: Cursor,
  { widget, format = 'text', settings }: { widget: string; format?: Format; settings?: Settings },
): void {
  const builtIn = [...WIDGETS, ...CONTAINERS].find((name) => name === widget);
  if (!builtIn || cursor.project.settings.widgets?.includes(widget)) return;
  const offer = builtIn === 'display' ? { ...OF_FORMAT[format], copy: flag } : OF_WIDGET[builtIn];
  check(cursor, `widget "${widget}"`, offer ?? {}, settings);
}

function check(cursor: Cursor, owner: string, offer: Offer, settings: Settings = {}): void {
  const vets = new Map(Object.entries(offer));
  const unknown = (name: string): string =>
    vets.size > 0
      ? unknownName('setting', name, vets.keys(), `of the ${owner}`)
      : `The ${owner} has no settings.`;
  for (const [name, value] of Object.entries(settings)) {
    const vet = vets.get(name);
    const fault = vet ? vet(value, name) : unknown(name);
    if (fault !== undefined) cursor.at('settings', name).report(fault);
  }
}
