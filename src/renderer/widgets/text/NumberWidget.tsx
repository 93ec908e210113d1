import type { ReactNode } from 'react';
import type { Schema } from '../../../contract/schema.ts';
import { controlProps } from '../controlProps.ts';
import { InvalidValue } from '../InvalidValue.ts';
import { textOf } from '../textOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { readDecimal, readNumber, writeNumber } from './readNumber.ts';

/** For `number` and `amount`. It never rounds or clamps: the form refuses, and says why. */
export function NumberWidget(props: WidgetProps): ReactNode {
  const { field, schema } = props;
  const decimals = field.widget === 'amount' && schema.type !== 'integer' ? 2 : 0;
  const { input } = useDraft(props, {
    write: (value) => (typeof value === 'number' ? writeNumber(value, decimals) : textOf(value)),
    read: (text) => (text.trim() === '' ? undefined : read(text, schema)),
  });
  return (
    <input
      type="text"
      className="rt-input"
      data-figures
      inputMode={keyboardFor(props)}
      autoComplete={field.autocomplete ?? 'off'}
      placeholder={usePlaceholder(field)}
      {...controlProps(props)}
      {...input}
    />
  );
}

function read(text: string, { type }: Schema): unknown {
  if (type === 'number' || type === 'integer') return readNumber(text) ?? text;
  // Some APIs carry decimals as strings.
  const value = type === 'string' ? readDecimal(text) : readNumber(text);
  return value ?? new InvalidValue(text, 'validation.type.number');
}

/** An iPhone's number pads have no minus, so a number that may be negative gets the full keyboard. */
function keyboardFor({ field, schema }: WidgetProps): 'numeric' | 'decimal' | 'text' {
  const lowest = schema.minimum ?? schema.exclusiveMinimum;
  if ((lowest !== undefined && lowest < 0) || field.settings?.signed === true) return 'text';
  return schema.type === 'integer' ? 'numeric' : 'decimal';
}
