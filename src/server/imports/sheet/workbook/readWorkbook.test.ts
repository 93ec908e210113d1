import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readWorkbook } from './readWorkbook.ts';

const FORMATS = [
  ...['dd/mm/yyyy', '[$-804]yyyy&quot;年&quot;m&quot;月&quot;d&quot;日&quot;', 'h:mm:ss.000'],
  ...['&quot;RM&quot; #,##0.00;[Red]\\-0.00', 'RM0.00', 'General'],
];

/** Styles 1 and 2 are built-in dates, and those from 3 on are `FORMATS`. */
function workbook(rows: string, { strings = '', settings = '', more = {} } = {}) {
  const related = { worksheet: '/xl/one.xml', styles: 'styles.xml', sharedStrings: 'strings.xml' };
  const codes = FORMATS.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`);
  const styles = [0, 14, 31, ...FORMATS.map((_, at) => 164 + at)].map(
    (id) => `<xf numFmtId="${id}"/>`,
  );
  const parts = {
    'xl/workbook.xml': `\uFEFF<?xml version="1.0"?><workbook><workbookPr ${settings}/></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${Object.entries(related)
      .map(([type, target]) => `<Relationship Type="urn:x/${type}" Target="${target}"/>`)
      .join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts>
      <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/strings.xml': `<sst>${strings}</sst>`,
    'xl/one.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ...more,
  };
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(files));
}

async function cellOf(cell: string, options = {}) {
  const [grid] = await readWorkbook(workbook(`<row>${cell}</row>`, options));
  return grid![0]![0];
}

test.each([
  ['<c><v>0.30000000000000004</v></c>', '0.3'],
  ['<c><v>9001011456780000</v></c>', '9.00101145678e+15'],
  ['<c><f>A1+1</f><v>7</v></c>', '7'],
  ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
  ['<c t="b"><v>1</v></c>', 'true'],
  ['<c t="d"><v>2024-01-31T00:00:00Z</v></c>', '2024-01-31'],
  ['<c t="inlineStr"><is><t>A &amp; B_x000A_&#38472;</t></is></c>', 'A & B\n陈'],
  ['<x:c t="str">\n <x:v><![CDATA[<b>]]></x:v>\n</x:c>', '<b>'],
  ...[1, 2, 3, 4].map((style) => [`<c s="${style}"><v>45322</v></c>`, '2024-01-31']),
  ['<c s="5"><v>45322.49999999</v></c>', '2024-01-31 12:00:00'],
  ...[0, 6, 7, 8].map((style) => [`<c s="${style}"><v>45322</v></c>`, '45322']),
  ['<c s="1"><v>900101145678</v></c>', '900101145678'],
])('%s is %j', async (cell, text) => {
  expect(await cellOf(cell)).toBe(text);
});

test('a shared string is its runs, without their reading', async () => {
  const strings =
    '<si><t/></si><si><r><t>山田</t></r><r><t> 花子</t></r><rPh><t>ヤマダ</t></rPh></si>';
  expect(await cellOf('<c t="s"><v>1</v></c>', { strings })).toBe('山田 花子');
});

test('an old Mac counts days from 1904', async () => {
  expect(await cellOf('<c s="1"><v>43860</v></c>', { settings: 'date1904="1"' })).toBe(
    '2024-01-31',
  );
});

test('rows and cells that are left out keep the others in their places', async () => {
  const rows = '<row r="2"><c r="A2" s="1"/><c r="AA2"><v>1</v></c><c><v>2</v></c></row><row/>';
  expect(await readWorkbook(workbook(rows))).toEqual([[[], [...Array(26).fill(''), '1', '2'], []]]);
});

test('characters and tags that straddle two pieces come out whole', async () => {
  const names = Array.from({ length: 5000 }, (_, at) => `陈美玲 & ${at}`);
  const rows = names.map(
    (name) => `<row><c t="str"><v>${name.replace('&', '&amp;')}</v></c></row>`,
  );
  expect((await readWorkbook(workbook(rows.join('')))).flat(2)).toEqual(names);
});

test.each([
  ['is cut short', workbook('<row/>').subarray(0, 600)],
  ['has a sheet that is cut short', workbook('', { more: { 'xl/one.xml': '<worksheet><row/>' } })],
  ['names a string that it lacks', workbook('<row><c t="s"><v>3</v></c></row>')],
  ['has a row beyond the last', workbook('<row r="999999999"/>')],
  ['has a cell beyond the last', workbook('<row><c r="ZZZZZZZ1"><v>1</v></c></row>')],
])('a workbook that %s is refused', async (_, bytes) => {
  await expect(readWorkbook(bytes)).rejects.toThrow('errors.notASheet');
});

test.each([
  ['more than 200 MB', 201 * 2 ** 20, 'errors.unzipsTooLarge'],
  ['less than it holds', 10, 'errors.notASheet'],
])('a sheet that declares %s is refused', async (_, size, error) => {
  const bytes = Buffer.from(workbook('<row/>'));
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  await expect(readWorkbook(bytes)).rejects.toThrow(error);
});
