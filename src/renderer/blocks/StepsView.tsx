import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PanesBlock } from '../../contract/page/block.ts';
import { Blocks } from '../page/Blocks.tsx';
import { useText } from '../text/useText.ts';
import { Button } from '../ui/Button.tsx';
import { StepTrail } from '../ui/StepTrail.tsx';
import { BlockTitle } from './BlockTitle.tsx';
import './panes.css';
import { usePanes } from './usePanes.ts';

export function StepsView({ block }: { block: PanesBlock }): ReactNode {
  const { t } = useTranslation();
  const say = useText();
  const trail = useRef<HTMLOListElement>(null);
  const { panes, current, wasOpened, open } = usePanes(block);
  if (panes.length === 0) return null;

  function go(index: number): void {
    open(index);
    // The pressed button may be about to go, and the new step is read from its top.
    trail.current?.focus();
  }

  const place = t('display.step', { step: current + 1, total: panes.length });
  return (
    <div className="rt-stack">
      <BlockTitle title={block.title} />
      <StepTrail
        ref={trail}
        tabIndex={-1}
        aria-label={place}
        names={panes.map(({ title }) => say(title))}
        current={current}
        onReturn={go}
      />
      {panes.map((pane, index) => (
        <div key={pane.name} className="rt-stack rt-pane" hidden={index !== current}>
          {wasOpened(pane) && <Blocks blocks={pane.body} />}
        </div>
      ))}
      <div className="rt-buttons">
        {current > 0 && <Button label={t('ui.previous')} onClick={() => go(current - 1)} />}
        {current < panes.length - 1 && (
          <Button label={t('ui.next')} look="primary" onClick={() => go(current + 1)} />
        )}
      </div>
    </div>
  );
}
