import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findPlace } from './findPlace.ts';
import { suggestAt } from './suggestAt.ts';

const vocabulary = {
  schema: JSON.parse(readFileSync('schemas/page.schema.json', 'utf8')),
  operations: [
    { id: 'listPets', summary: '', inputs: ['kind'], columns: ['name'], answer: ['rows'] },
    { id: 'addPet', summary: '', inputs: ['name', 'age'], columns: [], answer: ['id'] },
  ],
  texts: { 'ui.save': 'Save' },
  ...{ widgets: ['stars'], blocks: ['map'], dictionaries: ['kinds'], permissions: ['pet.read'] },
  ...{ roles: ['vet'], routes: ['/pets'], reports: ['sales'] },
};

/** The cursor stands at the bar. */
function suggest(marked: string) {
  const place = findPlace(marked.replace('|', ''), marked.indexOf('|'));
  return place ? suggestAt(place, vocabulary, ['own']) : [];
}
const list = (rest: string) => `body:\n  - list:\n      call: listPets\n      ${rest}`;

test.each([
  ['title: |', ['own', 'ui.save']],
  ['data:\n  pets: l|', ['listPets', 'addPet']],
  [list('columns:\n        |'), ['name']],
  [list('filters: { k| }'), ['kind']],
  [list('filters: { kind: { widget: | } }'), ['stars']],
  [list('filters:\n        kind:\n          dictionary: k|s'), ['kinds']],
  [list('select: |'), ['single', 'multiple']],
  [list('export: |'), ['true', 'false']],
  [list('permission:\n        [p|]'), ['pet.read']],
  [list('open: { go: /| }'), ['/pets']],
  [
    list('actions: [{ dialog: { body: [form: { fields: { name: {}, | }, call: addPet }] } }]'),
    ['age'],
  ],
  ['body:\n  - custom: { name: | }', ['map']],
  [list('filters: { kind: { options: { label: | } } }'), []],
  ['# title: |', []],
  ['constructor:\n  __proto__:\n    |', []],
])('%j offers %j', (marked, labels) => {
  expect(suggest(marked).map(({ label }) => label)).toEqual(labels);
});

test('keys come from the language, with its descriptions, and are not offered twice', () => {
  const keys = suggest(list('pa|\n      sort: name'));
  expect(keys).toContainEqual({ label: 'pageSize', info: expect.stringContaining('rows') });
  expect(keys.filter(({ label }) => label === 'call' || label === 'sort')).toEqual([]);
  expect(suggest('body:\n  - f|').map(({ label }) => label)).toContain('form');
});
