// What every contender draws.

export const ROWS = Array.from({ length: 50 }, (_, at) => ({
  id: at + 1,
  name: `Product ${101 + at}`,
  category: ['Tea', 'Soap', 'Honey'][at % 3],
  price: 10.25 + at * 37,
  stock: (at * 53) % 400,
  listedOn: `2026-03-${String(1 + (at % 28)).padStart(2, '0')}`,
}));

/** Every fourth field is hidden while the first one holds `HIDING_TEXT`. */
export const FIELDS = Array.from({ length: 200 }, (_, at) => ({
  name: `field${at + 1}`,
  label: `Field ${at + 1}`,
  initial: `Value ${at + 1}`,
  hides: at % 4 === 3,
}));
export const HIDING_TEXT = 'hide';
export const MAX_LENGTH = 80;

export const FORM_SCHEMA = {
  type: 'object',
  properties: Object.fromEntries(
    FIELDS.map(({ name, label, initial }) => [
      name,
      { type: 'string', title: label, default: initial, maxLength: MAX_LENGTH },
    ]),
  ),
};
