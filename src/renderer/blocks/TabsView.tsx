import { useId, type KeyboardEvent, type ReactNode } from 'react';
import type { PanesBlock } from '../../contract/page/block.ts';
import { Blocks } from '../page/Blocks.tsx';
import { useText } from '../text/useText.ts';
import { BlockTitle } from './BlockTitle.tsx';
import './panes.css';
import { usePanes } from './usePanes.ts';

export function TabsView({ block }: { block: PanesBlock }): ReactNode {
  const say = useText();
  const id = useId();
  const { panes, current, wasOpened, open } = usePanes(block);
  if (panes.length === 0) return null;

  function move(event: KeyboardEvent, from: number): void {
    const targets: Record<string, number> = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    // Alt with an arrow is the browser's own way back and forward.
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = (target + panes.length) % panes.length;
    open(index);
    document.getElementById(`${id}tab${index}`)?.focus();
  }

  return (
    <div className="rt-stack">
      <BlockTitle title={block.title} />
      <div className="rt-pane-tabs" role="tablist" aria-label={block.title && say(block.title)}>
        {panes.map((pane, index) => (
          <button
            key={pane.name}
            type="button"
            role="tab"
            id={`${id}tab${index}`}
            aria-controls={`${id}pane${index}`}
            aria-selected={index === current}
            tabIndex={index === current ? 0 : -1}
            onClick={() => open(index)}
            onKeyDown={(event) => move(event, index)}
          >
            {say(pane.title)}
          </button>
        ))}
      </div>
      {panes.map((pane, index) => (
        <div
          key={pane.name}
          className="rt-stack rt-pane"
          role="tabpanel"
          id={`${id}pane${index}`}
          aria-labelledby={`${id}tab${index}`}
          tabIndex={0}
          hidden={index !== current}
        >
          {wasOpened(pane) && <Blocks blocks={pane.body} />}
        </div>
      ))}
    </div>
  );
}
