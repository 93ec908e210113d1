import type { FieldTemplateProps } from '@rjsf/utils';
import type { ReactNode } from 'react';
import { Boundary } from '../../page/Boundary.tsx';
import type { FieldState } from '../state/FormState.ts';

/** A field's place in its grid. A field that breaks takes nothing else that she typed with it. */
export function Cell({ id, formData, children }: FieldTemplateProps<FieldState>): ReactNode {
  const node = formData?.node;
  return (
    <div
      className="rt-form-cell"
      data-field={formData?.name}
      data-control={id}
      data-span={node?.field.span ?? (node?.kind === 'leaf' ? undefined : 'all')}
      data-invalid={formData?.error ? '' : undefined}
    >
      <Boundary>{children}</Boundary>
    </div>
  );
}
