import type { HTMLAttributes, ReactNode } from 'react';
import { controlProps } from '../controlProps.ts';
import { settingOf } from '../settingOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';

type Keyboard = HTMLAttributes<HTMLInputElement>['inputMode'];

/** By the schema's format or the field's `autocomplete`. `type="email"` would rewrite the text. */
const KEYBOARDS = new Map<string | undefined, Keyboard>([
  ['email', 'email'],
  ['uri', 'url'],
  ['url', 'url'],
  ['tel', 'tel'],
  ['phone', 'tel'],
  ['postal-code', 'numeric'],
]);

export function TextWidget(props: WidgetProps): ReactNode {
  const { field, schema } = props;
  const { input } = useDraft(props);
  const keyboard = settingOf(field, 'digits', 'boolean')
    ? 'numeric'
    : (KEYBOARDS.get(schema.format) ?? KEYBOARDS.get(field.autocomplete));
  const isExact = keyboard !== undefined || field.autocomplete === 'username';
  return (
    <input
      type="text"
      className="rt-input"
      inputMode={keyboard}
      autoComplete={field.autocomplete}
      placeholder={usePlaceholder(field)}
      {...(isExact && { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false })}
      {...controlProps(props)}
      {...input}
    />
  );
}
