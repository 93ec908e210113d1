import type { ReactNode } from 'react';
import type { GridBlock } from '../../contract/page/block.ts';
import { cssVariables } from '../display/cssVariables.ts';
import { Blocks } from '../page/Blocks.tsx';
import { BlockTitle } from './BlockTitle.tsx';
import './grid.css';

/** Blocks side by side: at most two on a tablet, and one on a phone. */
export function GridView({ block: { title, columns, body } }: { block: GridBlock }): ReactNode {
  // A wider span would add columns of its own.
  const blocks = body.map((one) => ((one.span ?? 1) > columns ? { ...one, span: columns } : one));
  return (
    <div className="rt-stack">
      <BlockTitle title={title} />
      <div
        className="rt-grid"
        data-columns={columns}
        style={cssVariables({ '--rt-columns': columns })}
      >
        <Blocks blocks={blocks} />
      </div>
    </div>
  );
}
