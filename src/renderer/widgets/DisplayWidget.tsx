import { useMemo, type ReactNode } from 'react';
import type { Display } from '../../contract/page/display.ts';
import { DisplayValue } from '../display/DisplayValue.tsx';
import { Let } from '../page/ScopeContext.tsx';
import type { WidgetProps } from './WidgetProps.ts';

/** A computed or read-only value, written as a detail would write it. */
export function DisplayWidget({ id, labelId, describedBy, field, value }: WidgetProps): ReactNode {
  const display = useMemo((): Display => {
    const { label = 'widgets.value', format = 'text', settings, options } = field;
    return {
      name: id,
      label,
      value: 'value',
      format,
      settings,
      copy: settings?.copy === true,
      ...(options?.from === 'dictionary' && { dictionary: options.dictionary }),
      ...(options?.from === 'fixed' && { options: options.options }),
    };
  }, [id, field]);

  return (
    <div
      id={id}
      className="rt-shown-value"
      role="group"
      // The form moves the focus here when this value is the one refused.
      tabIndex={-1}
      aria-labelledby={labelId}
      aria-describedby={describedBy}
    >
      <Let name="value" value={value}>
        <DisplayValue display={display} />
      </Let>
    </div>
  );
}
