import type { ReactNode } from 'react';
import type { Text } from '../../contract/page/basics.ts';
import { Card } from '../ui/Card.tsx';
import { FilterBar } from './filters/FilterBar.tsx';
import './list.css';
import { Toolbar } from './Toolbar.tsx';
import { Tools } from './Tools.tsx';
import type { List } from './useList.ts';

interface Props {
  list: List;
  title: Text | undefined;
  children: ReactNode;
}

/** The card of a list or a report, with its filters and buttons above the children. */
export function ListCard({ list, title, children }: Props): ReactNode {
  const tools = <Tools list={list} />;
  return (
    <Card
      title={title}
      tools={title && tools}
      className={list.block.layout === 'shelf' ? 'rt-list rt-list-shelf' : 'rt-list'}
    >
      <div className="rt-list-head">
        <FilterBar list={list} />
        <Toolbar list={list} />
        {!title && tools}
      </div>
      {children}
    </Card>
  );
}
