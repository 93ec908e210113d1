import type { ReactNode } from 'react';
import { childrenOf, type Group } from '../draft/Draft.ts';
import { Container } from './Container.tsx';
import { DraftField } from './DraftField.tsx';
import type { NodeProps } from './NodeProps.ts';

/** An object's fields. They stand side by side where there is room, or in `settings.columns`. */
export function GroupField(props: NodeProps<Group>): ReactNode {
  const { node, isBare } = props;
  const children = childrenOf(node);
  const values = children.filter(({ kind, field }) => kind === 'leaf' && field.widget !== 'hidden');
  const columns = node.field.settings?.columns ?? (values.length > 1 ? undefined : 1);
  return (
    <Container {...props}>
      <div
        className={isBare ? 'rt-form-grid' : 'rt-form-grid rt-form-box'}
        data-columns={typeof columns === 'number' ? Math.min(columns, 4) : 'fit'}
      >
        {children.map(({ id }) => (
          <DraftField key={id} id={id} />
        ))}
      </div>
    </Container>
  );
}
