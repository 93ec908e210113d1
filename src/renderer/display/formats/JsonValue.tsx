import type { ReactNode } from 'react';
import { stringifyJson } from '../../../contract/wire/losslessJson.ts';
import type { FormatProps } from '../FormatProps.ts';

export function JsonValue({ value }: FormatProps): ReactNode {
  return <code className="rt-json-value">{stringifyJson(value, 2)}</code>;
}
