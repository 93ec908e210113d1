import { FIELDS, HIDING_TEXT, MAX_LENGTH } from './screens.ts';

const list = {
  type: 'crud',
  api: '/api/products',
  perPage: 50,
  syncLocation: false,
  columns: [
    { name: 'id', label: 'Id' },
    { name: 'name', label: 'Name' },
    { name: 'category', label: 'Category' },
    { name: 'price', label: 'Price', type: 'number' },
    { name: 'stock', label: 'Stock', type: 'number' },
    { name: 'listedOn', label: 'Listed on', type: 'date', valueFormat: 'YYYY-MM-DD' },
  ].map((column) => ({ ...column, sortable: true })),
};

const form = {
  type: 'form',
  api: 'post:/api/records',
  body: FIELDS.map(({ name, label, initial, hides }) => ({
    ...{ type: 'input-text', name, label, value: initial, validations: { maxLength: MAX_LENGTH } },
    ...(hides && { hiddenOn: `\${field1 == '${HIDING_TEXT}'}` }),
  })),
};

function embed(body: object): string {
  const page = JSON.stringify({ type: 'page', body });
  return `amisRequire('amis/embed').embed('#app', ${page}, { locale: 'en-US' });`;
}

/** The scripts that start amis's SDK, by the name of their site. */
export const amisPages = { amisList: embed(list), amisForm: embed(form) };
