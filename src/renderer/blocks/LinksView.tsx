import type { ReactNode } from 'react';
import { evaluate, type Scope } from '../../contract/expression/evaluate.ts';
import { isList } from '../../contract/json.ts';
import type { Link, LinksBlock } from '../../contract/page/block.ts';
import { ActionBar } from '../action/ActionBar.tsx';
import { Loaded } from '../page/Loaded.tsx';
import { ScopeContext, useScope } from '../page/ScopeContext.tsx';
import { useIsShown } from '../page/useIsShown.ts';
import { useText } from '../text/useText.ts';
import { Card } from '../ui/Card.tsx';
import { LinkItem } from './LinkItem.tsx';
import './links.css';

/** Lines or tiles that lead somewhere. Its card waits for the record, as it may have nothing to show. */
export function LinksView({ block }: { block: LinksBlock }): ReactNode {
  return (
    <Loaded call={block.call} record={block.record}>
      <Links block={block} />
    </Loaded>
  );
}

function Links({ block }: { block: LinksBlock }): ReactNode {
  const say = useText();
  const outer = useScope();
  const isShown = useIsShown();
  const shown = block.items.flatMap((link, index) =>
    scopesOf(link, outer)
      .map((scope, row) => ({ link, scope, key: `${index}.${row}` }))
      .filter(({ scope }) => isShown(link, scope) && evaluate(link.count ?? '1', scope, 'count')),
  );
  if (shown.length === 0 && !block.empty) return null;

  return (
    <Card title={block.title} tools={<ActionBar actions={block.actions} inline />}>
      {shown.length === 0 && block.empty ? (
        <p className="rt-links-empty">{say(block.empty)}</p>
      ) : (
        <ul className="rt-links" data-layout={block.layout}>
          {shown.map(({ link, scope, key }) => (
            <ScopeContext key={key} value={scope}>
              <LinkItem link={link} />
            </ScopeContext>
          ))}
        </ul>
      )}
    </Card>
  );
}

/** One scope for each time that a link is drawn. */
function scopesOf({ each }: Link, scope: Scope): Scope[] {
  if (each === undefined) return [scope];
  const rows = evaluate(each, scope, 'each');
  return isList(rows) ? rows.map((row) => ({ ...scope, row })) : [];
}
