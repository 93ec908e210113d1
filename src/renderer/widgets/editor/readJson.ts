import { isRecord, isList } from '../../../contract/json.ts';
import { parseJson } from '../../../contract/wire/losslessJson.ts';
import { InvalidValue } from '../InvalidValue.ts';

/** The value that JSON text stands for, or an `InvalidValue` that says why there is none. */
export function readJson(text: string): unknown {
  if (text.trim() === '') return undefined;
  try {
    const value = parseJson(text);
    // `1e999` would be sent as null.
    return hasInfinity(value) ? new InvalidValue(text, 'widgets.json.tooLarge') : value;
  } catch {
    return new InvalidValue(text, 'widgets.json.broken');
  }
}

function hasInfinity(value: unknown): boolean {
  if (isRecord(value) || isList(value)) return Object.values(value).some(hasInfinity);
  return typeof value === 'number' && !Number.isFinite(value);
}

/** Where broken JSON goes wrong, if the browser's parser says. */
export function locateFault(text: string): { line: number; column: number } | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    const [, line, column] = /line (\d+) column (\d+)/.exec(String(error)) ?? [];
    return line === undefined ? undefined : { line: Number(line), column: Number(column) };
  }
}
