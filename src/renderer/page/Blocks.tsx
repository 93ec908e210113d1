import type { ComponentType, ReactNode } from 'react';
import type { Block } from '../../contract/page/block.ts';
import { blockViews } from './blockViews.ts';
import { Boundary } from './Boundary.tsx';
import { useIsShown } from './useIsShown.ts';

/** Draws blocks one after another, each inside a boundary of its own. */
export function Blocks({ blocks }: { blocks: Block[] }): ReactNode {
  return blocks.map((block) => (
    <div key={block.id} className="rt-block" data-block={block.type} data-span={block.span}>
      <Boundary>
        <GuardedBlock block={block} />
      </Boundary>
    </div>
  ));
}

function GuardedBlock({ block }: { block: Block }): ReactNode {
  const isShown = useIsShown();
  // The table's type pairs each kind with its view, which TypeScript cannot follow through a lookup.
  const View = blockViews[block.type] as ComponentType<{ block: Block }>;
  return isShown(block) ? <View block={block} /> : null;
}
