import type { ReactNode } from 'react';
import type { Call, Expression, Text } from '../../contract/page/basics.ts';
import { Loaded } from '../page/Loaded.tsx';
import { Card } from '../ui/Card.tsx';

interface Props {
  block: { title?: Text; call?: Call; record?: Expression };
  children: ReactNode;
}

/** A block's card, which keeps its title while its record loads or fails. */
export function RecordCard({ block, children }: Props): ReactNode {
  return (
    <Card title={block.title}>
      <Loaded call={block.call} record={block.record}>
        {children}
      </Loaded>
    </Card>
  );
}
