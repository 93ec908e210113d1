import { isList, isRecord, mapValues } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';

/** Fields that name a record or hold a code. Any other string that takes markup is somebody's text. */
const NOT_TEXT = new Set([
  ...['id', 'parent', 'page', 'address', 'operation', 'source', 'icon', 'permissions', 'role'],
  ...['account', 'memberNo', 'sponsorNo', 'parentNo', 'toMemberNo', 'supplierNo', 'centerNo'],
  ...['code', 'totp', 'imageCode', 'secret', 'inviteCode', 'level', 'type', 'currency'],
  ...['phone', 'idNumber', 'postcode', 'city', 'district', 'bankAccountNumber', 'reference'],
]);

/** What would be made of a mark, or of `MARKDOWN`, that was not drawn as text. */
export const MADE_OF_MARKUP = 'u, [onerror], [href*="script:" i], [src*="script:" i]';

export const RAW_HTML = '<u>raw</u> <img src=x onerror=go()>';
const MARKDOWN = `**Bold** ${RAW_HTML} [a](javascript:go()) ![b](javascript:go()) <javascript:go()>

<script>go()</script>

[c](&#106;avascript:go()) [d][e]

[e]: JavaScript:go()`;

/** A mark is HTML, Markdown, a formula and a template at once, or as much of that as a field takes. */
const marksFor = (serial: number) => [
  `=ZQ${serial}<U>&#60;*B*"'{{N}}$t(X)`,
  `ZQ${serial}<U>&#60;*B*"'`,
];

/** A series number is kept in capitals, and JSON puts backslashes before quotes. */
export const spelling = (text: string) => text.replace(/^=|\\/g, '').toUpperCase();

function takes(schema: Schema, text: string): boolean {
  const { pattern = '', maxLength = Infinity } = schema;
  const barsTemplates = schema['x-rules']?.some(({ rule }) => rule.includes('{{'));
  if (barsTemplates && text.includes('{{')) return false;
  return text.length <= maxLength && new RegExp(pattern, 'u').test(text);
}

/** Whether an input is, or has at any depth, a field of free text. */
export function hasText(schema: Schema, name = ''): boolean {
  const { type, format, items, properties } = schema;
  if (NOT_TEXT.has(name)) return false;
  if (items) return hasText(items);
  if (properties) return Object.entries(properties).some(([key, one]) => hasText(one, key));
  if (![type].flat().includes('string') || schema.enum) return false;
  if (format) return format === 'markdown' || format === 'binary';
  return marksFor(999).some((mark) => takes(schema, mark));
}

/** Puts numbered markup into text fields, and knows it again. */
export class Marker {
  readonly marks: string[] = [];

  next(schema: Schema = {}): string {
    const mark = marksFor(this.marks.length).find((one) => takes(schema, one))!;
    this.marks.push(mark);
    const withHeader = `${mark}\r\nBcc: other@example.com`;
    return takes(schema, withHeader) && schema.maxLength ? withHeader : mark;
  }

  /** An input with markup in each of its text fields, whether it had a value there or not. */
  fill(schema: Schema, given: unknown, name = ''): unknown {
    const { items, properties, format } = schema;
    if (!hasText(schema, name)) return given;
    // These are typed into plain boxes, and drawn as Markdown.
    if (name === 'descriptions') return mapValues(properties!, () => MARKDOWN);
    if (items) return (isList(given) ? given : [{}]).map((item) => this.fill(items, item));
    if (!properties) return format === 'markdown' ? MARKDOWN : this.next(schema);
    const own = isRecord(given) ? given : {};
    const fields = Object.entries(properties).map(([key, one]) => [
      key,
      this.fill(one, own[key], key),
    ]);
    return { ...own, ...Object.fromEntries(fields) };
  }

  /** The marks that begin in a text, and the passages where one does not go on as it was written. */
  read(text: string): { found: string[]; changed: string[] } {
    const starts = [...text.matchAll(/ZQ(\d+)/g)].map(({ 1: serial, index }) => {
      const mark = this.marks[Number(serial)]!;
      return {
        mark,
        index,
        isWhole: spelling(text.slice(index, index + 50)).startsWith(spelling(mark)),
      };
    });
    return {
      found: starts.map(({ mark }) => mark),
      changed: starts.flatMap(({ index, isWhole }) =>
        isWhole ? [] : text.slice(index, index + 50),
      ),
    };
  }
}
