import type { components } from '../../contract/generated/api.ts';
import { isList, isRecord } from '../../contract/json.ts';
import type { Place } from './findPlace.ts';
import { schemasAt } from './schemasAt.ts';

export type Vocabulary = components['schemas']['Vocabulary'];

export interface Suggestion {
  label: string;
  /** A few words beside it. */
  detail?: string;
  /** What it is for, shown while it is selected. */
  info?: string;
}

/** The keys whose value is a text key. */
const TEXTUAL = /^(title|label|text|help|placeholder|submit|message|note|confirm|notify|empty)$/;

const plain = (names: readonly string[]): Suggestion[] => names.map((label) => ({ label }));

/** What could be written at a place. `ownTexts` are the keys of the page's own texts. */
export function suggestAt(place: Place, vocabulary: Vocabulary, ownTexts: string[]): Suggestion[] {
  if (place.typing === 'value') return valuesAt(place, vocabulary, ownTexts);
  return keysAt(place, vocabulary).filter(({ label }) => !place.siblings.includes(label));
}

function keysAt({ path, call }: Place, { schema, operations }: Vocabulary): Suggestion[] {
  const known = new Map<string, Suggestion>();
  for (const { properties } of schemasAt(schema, path)) {
    for (const label of Object.keys(isRecord(properties) ? properties : {})) {
      const described = schemasAt(schema, [...path, label]).map((one) => one.description);
      known.set(label, { label, info: described.find((text) => typeof text === 'string') });
    }
  }
  if (known.size > 0) return [...known.values()];

  // The language leaves the keys of these maps to the operation.
  const operation = operations.find(({ id }) => id === call);
  const holder = path.at(-1);
  if (!operation) return [];
  if (holder === 'columns' || holder === 'series') return plain(operation.columns);
  if (holder === 'items') return plain(operation.answer);
  return /^(fields|filters|with)$/.test(String(holder)) ? plain(operation.inputs) : [];
}

function valuesAt({ path }: Place, vocabulary: Vocabulary, ownTexts: string[]): Suggestion[] {
  const [key = '', holder] = path.filter((step) => typeof step === 'string').toReversed();
  const { operations, texts, schema } = vocabulary;
  if (/^(call|load|download)$/.test(key) || (holder === 'data' && path.length === 2)) {
    return operations.map(({ id, summary }) => ({ label: id, detail: summary }));
  }
  if (TEXTUAL.test(key) && holder !== 'options' && holder !== 'with') {
    const shared = Object.entries(texts).map(([label, detail]) => ({ label, detail }));
    return [...plain(ownTexts), ...shared];
  }

  const names = new Map([
    ['widget', vocabulary.widgets],
    ['dictionary', vocabulary.dictionaries],
    ['permission', vocabulary.permissions],
    ['role', vocabulary.roles],
    ['go', vocabulary.routes],
    ['to', holder === 'go' ? vocabulary.routes : []],
    [
      'name',
      holder === 'report' ? vocabulary.reports : holder === 'custom' ? vocabulary.blocks : [],
    ],
  ]).get(key);
  const listed = schemasAt(schema, path).flatMap((one) => {
    if (one.type === 'boolean') return one.const === undefined ? [true, false] : [one.const];
    return isList(one.enum) ? one.enum : [];
  });
  return plain(names ?? listed.map(String));
}
