import type { FieldProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import type { Edit } from '../draft/editDraft.ts';
import { useForm } from '../state/FormContext.ts';
import type { FieldState } from '../state/FormState.ts';
import { ChoiceField } from './ChoiceField.tsx';
import { GroupField } from './GroupField.tsx';
import { LeafField } from './LeafField.tsx';
import { NestedField } from './NestedField.tsx';
import { RowsField } from './RowsField.tsx';

/** The RJSF field for a node of the draft. */
export function NodeField(props: FieldProps<FieldState>): ReactNode {
  const { formData: state, fieldPathId, rawErrors, uiSchema } = props;
  const { store, leave } = useForm();
  if (!state) return null;

  const { node } = state;
  const shared = {
    state,
    id: fieldPathId.$id,
    error: rawErrors?.[0],
    isBare: uiSchema?.['ui:label'] === false,
    edit: (edit: Edit) => store.edit(node.id, edit),
    leave: () => leave(node.id),
  };
  switch (node.kind) {
    case 'leaf':
      return <LeafField {...shared} node={node} />;
    case 'group':
      return <GroupField {...shared} node={node} />;
    case 'rows':
      return <RowsField {...shared} node={node} />;
    case 'choice':
      return <ChoiceField {...shared} node={node} />;
    case 'nested':
      return <NestedField {...shared} node={node} />;
  }
}
