import { isAbsent, isList } from '../../../contract/json.ts';
import type { Schema } from '../../../contract/schema.ts';
import { parseJson, stringifyJson, toText } from '../../../contract/wire/losslessJson.ts';
import { valueIssue } from './valueIssue.ts';

/** A filter's value in the URL: bare text, or a list with commas, where that reads back the same. */
export function writeFilterText(value: unknown, schema: Schema): string {
  if (isAbsent(value)) return '';
  const exact = stringifyJson(value);

  const short = isList(value) ? value.map(toText).join(',') : toText(value);
  return short !== '' && stringifyJson(decode(short, schema)) === exact ? short : exact;
}

/** Gives undefined for text that is no value of the filter. */
export function readFilterText(text: string, schema: Schema): unknown {
  const value = decode(text, schema);
  return isAbsent(value) || valueIssue(schema, value, []) ? undefined : value;
}

function decode(text: string, schema: Schema): unknown {
  if (schema.type === 'string') return text;
  if (schema.type === 'array' && !text.startsWith('[')) {
    return text.split(',').map((item) => decode(item, schema.items ?? {}));
  }
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}
