import { expect, it } from 'vitest';
import { compileShop, PAGE, pageOf, settings } from '../../tests/support/compile/shop.ts';

const form = (name: string) => `- form: { call: addGood, fields: { price: {}, name: ${name} } }`;
const detail = (name: string) => `- detail: { record: user, items: { name: ${name} } }`;

async function problemsOf(block: string, widgets: string[] = []) {
  const files = { [PAGE]: pageOf(block), 'rattan.yaml': { ...settings, widgets } };
  return (await compileShop(files)).problems;
}

it.each([
  [
    form('{ widget: longText, settings: { row: 5 } }'),
    'Unknown setting "row" of the widget "longText". Did you mean "rows"?',
  ],
  [
    form('{ settings: { constructor: 5 } }'),
    'Unknown setting "constructor" of the widget "text". Did you mean one of: digits?',
  ],
  [form('{ settings: { digits: yes } }'), 'The setting "digits" must be true or false.'],
  [
    form('{ widget: longText, settings: { rows: 0 } }'),
    'The setting "rows" must be a whole number, 1 or more.',
  ],
  [
    '- form: { call: addGood, fields: { days: { label: shop.open, parts: [name, price], settings: { preset: thisMonht } } } }',
    'Unknown preset "thisMonht". Did you mean "thisMonth"?',
  ],
  [
    detail('{ format: image, settings: { sise: 40 } }'),
    'Unknown setting "sise" of the format "image". Did you mean "size"?',
  ],
  [detail('{ settings: { size: 40 } }'), 'The format "text" has no settings.'],
])('refuses %s', async (block, message) => {
  expect(await problemsOf(block)).toEqual([`${PAGE}:3: ${message}`]);
});

it('lets a shown field take the settings of its format', async () => {
  const field = '{ computed: user.name, format: qr, settings: { padding: 0, copy: true } }';
  expect(await problemsOf(form(field))).toEqual([]);
});

it.each(['stars', 'longText'])('leaves the settings of its own %s to a project', async (widget) => {
  const field = `{ widget: ${widget}, settings: { glow: 1 } }`;
  expect(await problemsOf(form(field), [widget])).toEqual([]);
});
