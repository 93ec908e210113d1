import { expect, it } from 'vitest';
import { compileShop } from '../../tests/support/compile/shop.ts';

const compile = (line: string) =>
  compileShop({ 'rattan.yaml': `title: shop.title\nlanguages: [en]\n${line}` });

it.each([
  ['home: /logn', 'Unknown menu target "/logn". Did you mean "/login"?'],
  ['timeZone: Asia/Tokio', 'Unknown time zone "Asia/Tokio". Did you mean "Asia/Tokyo"?'],
  ['trustedOrigins: [https://example.com/a]', '"https://example.com/a" is not an origin'],
  ['operations: { addGod: { effect: read } }', 'Unknown call "addGod". Did you mean "addGood"?'],
  ['profile: { exportCall: getMee }', 'Unknown call "getMee". Did you mean "getMe"?'],
  ['profile: { dictionaryCall: addGood }', '"addGood" is a write'],
  ['profile: { session: { menu: deleteGood } }', '"deleteGood" is a write'],
  ['profile: { session: { user: { call: getMe, name: user.nam } } }', 'Unknown path "nam" in user'],
  ['profile: { session: { login: /goods/:id } }', 'The menu has no public page at /goods/:id.'],
  ['profile: { stamp: { inBody: true, fields: { a: session.ky } } }', 'Unknown path "ky"'],
])('refuses %s', async (line, message) => {
  const { problems } = await compile(line);
  expect(problems).toEqual([expect.stringContaining(`rattan.yaml:3: ${message}`)]);
});

it('knows the user by a call that is named by its route', async () => {
  const line = 'profile: { session: { user: { call: GET /me, name: user.name } } }';
  expect((await compile(line)).problems).toEqual([]);
});

it.each([
  ['title: a\nlanguage: [en]', 'rattan.yaml:2: Unknown key "language". Did you mean "languages"?'],
  ['title: a\nlanguages: [zh-CN]', 'rattan.yaml:2: "languages" must match pattern'],
  ['title: a\nlanguages: [en]\ncontract: api.json', 'api.json:1: The file does not exist.'],
  ['', 'rattan.yaml:1: The file must be a map of keys.'],
])('cannot go on with the settings %j', async (text, message) => {
  await expect(compileShop({ 'rattan.yaml': text })).rejects.toThrow(message);
});

it('checks the labels of dictionaries, at any depth', async () => {
  const { problems } = await compileShop({
    'schemas/dictionaries.yaml': `
      status:
        open: shop.open
        closed:
          label: shop.closed
          children:
            gone: shop.clsed`,
  });
  expect(problems).toEqual([
    'schemas/dictionaries.yaml:6: Unknown text key "shop.clsed". Did you mean "shop.closed"?',
  ]);
});
