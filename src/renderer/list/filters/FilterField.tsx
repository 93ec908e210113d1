import { useId, type ReactNode } from 'react';
import { holds } from '../../../contract/expression/evaluate.ts';
import { useScope } from '../../page/ScopeContext.tsx';
import { FieldFrame } from '../../widgets/FieldFrame.tsx';
import { Widget } from '../../widgets/Widget.tsx';
import type { Filter } from './filterValues.ts';
import type { Filters } from './useFilters.ts';

interface Props {
  filter: Filter;
  filters: Filters;
  error: string | undefined;
}

export function FilterField({ filter, filters, error }: Props): ReactNode {
  const id = useId();
  const scope = useScope();
  const { name, schema, field } = filter;
  const required =
    [name, ...(field.parts ?? [])].some((own) => filters.schema.required?.includes(own)) ||
    holds(schema['x-required'], scope, name);
  const isChoice = ['select', 'multiSelect', 'cascade', 'chips'].includes(field.widget);

  return (
    <FieldFrame id={id} field={field} required={required} error={error}>
      {(aria) => (
        <Widget
          {...aria}
          id={id}
          field={isChoice && !required ? { placeholder: 'list.any', ...field } : field}
          schema={schema}
          value={filters.valueOf(filter)}
          onChange={(value) => filters.change(filter, value)}
          required={required}
          invalid={error !== undefined}
          disabled={field.computed !== undefined || holds(field.disabled, scope, name)}
        />
      )}
    </FieldFrame>
  );
}
