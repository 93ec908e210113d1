import SchemaField from '@rjsf/core/lib/components/fields/SchemaField.js';
import type { RJSFSchema } from '@rjsf/utils';
import { memo, type ReactNode } from 'react';
import { ScopeContext } from '../../page/ScopeContext.tsx';
import { useForm, useSelected } from '../state/FormContext.ts';
import type { FieldState } from '../state/FormState.ts';
import { useComplaint } from '../state/useComplaint.ts';
import { registry } from './registry.ts';

/** RJSF only draws. It gets no keyword from which it could guess a value, a branch or an error. */
const BARE: RJSFSchema = { type: 'null' };
const ignore = (): void => undefined;

interface Props {
  id: string;
  /** What is around it already shows its label. */
  isBare?: boolean;
}

/** Draws one node of the draft through RJSF, and again only when that node's state changes. */
export const DraftField = memo(function DraftField({ id, isBare = false }: Props): ReactNode {
  const { store, idPrefix } = useForm();
  const say = useComplaint();
  const state = useSelected(store, ({ fields }) => fields.get(id));
  if (!state) return null;

  return (
    <ScopeContext value={state.scope}>
      <SchemaField<FieldState>
        registry={registry}
        schema={BARE}
        uiSchema={{ 'ui:field': 'node', 'ui:label': !isBare }}
        fieldPathId={{ $id: idPrefix + id, path: [] }}
        name={state.name}
        formData={state}
        errorSchema={state.error && { __errors: [say(state.error)] }}
        onChange={ignore}
        onFocus={ignore}
        onBlur={ignore}
      />
    </ScopeContext>
  );
});
