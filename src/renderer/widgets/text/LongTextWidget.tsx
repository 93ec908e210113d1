import type { ReactNode } from 'react';
import { controlProps } from '../controlProps.ts';
import { settingOf } from '../settingOf.ts';
import { useDraft } from '../useDraft.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import './longText.css';

/** Counts towards `maxLength` but never cuts: a paste that is too long is refused whole. */
export function LongTextWidget(props: WidgetProps): ReactNode {
  const { field, schema } = props;
  const { input } = useDraft(props);
  // JSON Schema counts code points.
  const length = Array.from(input.value).length;
  return (
    <div className="rt-long-text">
      <textarea
        className="rt-input"
        rows={settingOf(field, 'rows', 'number') ?? 3}
        autoComplete={field.autocomplete}
        placeholder={usePlaceholder(field)}
        {...controlProps(props)}
        {...input}
      />
      {schema.maxLength !== undefined && (
        <span aria-hidden="true" data-over={length > schema.maxLength || undefined}>
          {length} / {schema.maxLength}
        </span>
      )}
    </div>
  );
}
