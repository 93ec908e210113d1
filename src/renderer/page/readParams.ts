import { mapValues } from '../../contract/json.ts';
import type { Page, ParameterType } from '../../contract/page/page.ts';
import type { Navigation } from './Navigation.ts';

/** The parameters that a page declares, from its route or its query, each as its type. */
export function readParams(
  declared: Page['params'],
  { params, query }: Pick<Navigation, 'params' | 'query'>,
): Record<string, unknown> {
  return mapValues(declared, (type, name) => convert(params[name] ?? query.get(name), type));
}

/** Text that is not of its type is passed on as it is, for the server to refuse in its own words. */
function convert(text: string | null, type: ParameterType): unknown {
  if (text === null || type === 'string') return text;
  if (type === 'boolean') return text === 'true';
  if (!/^-?\d+(\.\d+)?$/.test(text)) return text;
  return text.includes('.') || Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text);
}
