export const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

/** Number formats by their ID. Those below 164 are built in. */
const FORMATS = { text: 0, plain: 0, amount: 4, percent: 10, date: 164, dateTime: 165 };

export type StyleName = keyof typeof FORMATS;

// The first style is what unused cells get, so it must be the plain one.
const NAMES: StyleName[] = ['plain', 'text', 'amount', 'percent', 'date', 'dateTime'];

/** The number by which a cell names its style. */
export function styleIndex(name: StyleName, isBold: boolean): number {
  return NAMES.indexOf(name) + (isBold ? NAMES.length : 0);
}

function style(name: StyleName, fontId: number): string {
  // With this prefix, text stays text even after someone edits its cell.
  const prefix = name === 'text' ? ' quotePrefix="1"' : '';
  return `<xf numFmtId="${FORMATS[name]}" fontId="${fontId}" fillId="0" borderId="0" xfId="0"${prefix} applyNumberFormat="1" applyFont="1"/>`;
}

export const STYLES = [
  `<styleSheet xmlns="${MAIN}">`,
  '<numFmts count="2">',
  `<numFmt numFmtId="${FORMATS.date}" formatCode="yyyy\\-mm\\-dd"/>`,
  `<numFmt numFmtId="${FORMATS.dateTime}" formatCode="yyyy\\-mm\\-dd\\ hh:mm:ss"/>`,
  '</numFmts>',
  '<fonts count="2">',
  '<font><sz val="11"/><name val="Calibri"/></font>',
  '<font><b/><sz val="11"/><name val="Calibri"/></font>',
  '</fonts>',
  '<fills count="2">',
  '<fill><patternFill patternType="none"/></fill>',
  '<fill><patternFill patternType="gray125"/></fill>',
  '</fills>',
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
  `<cellXfs count="${NAMES.length * 2}">`,
  ...[0, 1].flatMap((fontId) => NAMES.map((name) => style(name, fontId))),
  '</cellXfs>',
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
  '</styleSheet>',
].join('');
