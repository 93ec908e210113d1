import type { ReactNode } from 'react';
import type { Call, Text } from '../../contract/page/basics.ts';
import { Loaded } from '../page/Loaded.tsx';
import { Card } from '../ui/Card.tsx';
import { BlockTitle } from './BlockTitle.tsx';

interface Props {
  block: { title?: Text; call?: Call };
  children: ReactNode;
}

/** A card that is there while its record loads or fails. So is its title, unless that needs the record. */
export function RecordCard({ block: { title, call }, children }: Props): ReactNode {
  const waits = call !== undefined && title?.values !== undefined;
  return (
    <Card title={waits ? undefined : title}>
      <Loaded call={call}>
        {waits && <BlockTitle title={title} />}
        {children}
      </Loaded>
    </Card>
  );
}
