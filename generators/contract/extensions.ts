import { isList, isRecord, readOwn } from '../../src/contract/json.ts';

type Test = (value: unknown) => boolean;

interface Extension {
  fits: Test;
  /** Completes "… must be". */
  must: string;
}

const isText: Test = (value) => typeof value === 'string' && value !== '';
const isScalar: Test = (value) => value !== null && typeof value !== 'object';
const isFlag: Test = (value) => typeof value === 'boolean';

const isMapOf =
  (fits: Test): Test =>
  (value) =>
    isRecord(value) && Object.values(value).every(fits);

/** A list of maps that have each of `needed` as text, and no other key but those of `optional`. */
const isListOf =
  (needed: string[], optional: Record<string, Test>): Test =>
  (value) =>
    isList(value) &&
    value.every(
      (item) =>
        isRecord(item) &&
        needed.every((key) => isText(item[key])) &&
        Object.entries(item).every(
          ([key, one]) =>
            needed.includes(key) || (Object.hasOwn(optional, key) && optional[key]?.(one)),
        ),
    );

const EXPRESSION: Extension = { fits: isText, must: 'an expression, written as text' };
const FLAG: Extension = { fits: isFlag, must: 'true or false' };

/** Rattan's own keywords in a contract, each with the kind of value that it takes. */
export const EXTENSIONS = {
  'x-hide': EXPRESSION,
  'x-required': EXPRESSION,
  'x-rules': {
    fits: isListOf(['rule', 'message'], { values: isMapOf(isScalar), field: isText }),
    must: 'a list of {rule, message}, each of which may also have "values" and "field"',
  },
  'x-dictionary': { fits: isText, must: 'the name of a dictionary' },
  'x-label': { fits: isText, must: 'a text key' },
  'x-messages': { fits: isMapOf(isText), must: 'a map from keywords to text keys' },

  'x-permissions': { fits: isRecord, must: 'a map from names to descriptions' },
  'x-permission': { fits: isText, must: 'the name of one permission' },
  'x-feature': { fits: isText, must: 'the name of a feature' },
  'x-terms': { fits: isText, must: 'the ID of a read' },
  'x-effect': { fits: (value) => value === 'read' || value === 'write', must: 'read or write' },
  'x-review': {
    fits: isListOf(['label', 'value'], { format: isText, dictionary: isText, hide: isText }),
    must: 'a list of {label, value}, each of which may also have "format", "dictionary" and "hide"',
  },
  'x-receipt': FLAG,
  'x-slow': FLAG,
  'x-jsonp': FLAG,
} satisfies Record<string, Extension>;

export function extensionFor(keyword: string): Extension | undefined {
  return readOwn(EXTENSIONS, keyword) as Extension | undefined;
}
