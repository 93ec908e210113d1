import { useId, useRef, useState, type KeyboardEvent } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DiagramBlock } from '../../contract/page/diagram.ts';
import { useOneAtATime } from '../action/useOneAtATime.ts';
import { useSteps } from '../action/useSteps.ts';
import type { Rows } from '../list/loadRows.ts';
import { Let } from '../page/ScopeContext.tsx';
import { useText } from '../text/useText.ts';
import { Button } from '../ui/Button.tsx';
import { useIsPhone } from '../ui/useIsPhone.ts';
import type { DiagramNode } from './DiagramNode.ts';
import { layOut, linkBetween, type Placed } from './layOut.ts';
import { NodeBox } from './NodeBox.tsx';
import { useBranches } from './useBranches.ts';
import { useCamera } from './useCamera.ts';
import { useGestures } from './useGestures.ts';
import { useMeasures } from './useMeasures.ts';

const ZOOM_STEP = 1.25;

/** The tree under one top node, in a frame that pans and zooms. */
export function Drawing({ block, first }: { block: DiagramBlock; first: Rows }): ReactNode {
  const { direction } = block;
  const { t } = useTranslation();
  const say = useText();
  const run = useSteps();
  const alone = useOneAtATime();
  const isPhone = useIsPhone();
  const helpId = useId();
  const frame = useRef<HTMLDivElement>(null);

  const { root, toggle, extend } = useBranches(block, first, !isPhone);
  const { size, cardHeight } = useMeasures(frame, idsUnder(root));
  const placed = layOut(root, { direction, isPhone, height: cardHeight });
  const camera = useCamera(placed, size);
  const gestures = useGestures(frame, camera.move);
  const [focusedId, setFocusedId] = useState(root.id);
  const current = placed.find(({ node }) => node.id === focusedId) ?? placed[0];

  function focus(target: Placed | undefined): void {
    const items = frame.current?.querySelectorAll<HTMLElement>('[role=treeitem]');
    if (!target) return;
    items?.[placed.indexOf(target)]?.focus({ preventScroll: true });
    camera.follow(target);
  }

  function flip(target: Placed): void {
    camera.follow(target, true);
    toggle(target.node);
  }

  function open(target: Placed, click?: MouseEvent): void {
    const { node, parent } = target;
    if (node.row === undefined && parent) {
      // This box is about to move on or to go, so the one before it takes the focus.
      focus(placed[placed.indexOf(target) - 1]);
      return extend(parent.node);
    }
    const steps = node.kind === 'vacancy' ? block.vacancy?.open : block.open;
    if (steps) alone(() => run(steps, { row: node.row }), click);
    else if (node.isExpanded !== undefined) flip(target);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!current || event.ctrlKey || event.metaKey || event.altKey) return;
    const at = placed.indexOf(current);
    const { isExpanded, children } = current.node;
    const press = (): void => (event.target as HTMLElement).click();
    const keys: Record<string, () => void> = {
      ArrowDown: () => focus(placed[at + 1]),
      ArrowUp: () => focus(placed[at - 1]),
      ArrowRight: () =>
        isExpanded === false ? flip(current) : focus(children[0] && placed[at + 1]),
      ArrowLeft: () => (isExpanded ? flip(current) : focus(current.parent)),
      Home: () => focus(placed[0]),
      End: () => focus(placed.at(-1)),
      Enter: press,
      ' ': press,
      '+': () => camera.zoom(ZOOM_STEP),
      '=': () => camera.zoom(ZOOM_STEP),
      '-': () => camera.zoom(1 / ZOOM_STEP),
      '0': camera.showAll,
    };
    const act = keys[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  }

  const { x, y, scale } = camera.view;
  return (
    <>
      <div ref={frame} className="rt-diagram-frame" {...gestures}>
        <div
          className="rt-diagram-sheet"
          data-direction={direction}
          data-smooth={camera.isSmooth || undefined}
          style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
        >
          <svg aria-hidden="true">
            {placed.map(
              (one) =>
                one.parent && (
                  <path
                    key={one.node.id}
                    data-kind={one.node.kind}
                    d={linkBetween(one.parent, one, direction)}
                  />
                ),
            )}
          </svg>
          <div
            role="tree"
            aria-label={block.title ? say(block.title) : t('diagram.name')}
            aria-describedby={helpId}
            onKeyDown={onKeyDown}
          >
            {placed.map((one) => (
              <Let key={one.node.id} name="row" value={one.node.row}>
                <NodeBox
                  block={block}
                  placed={one}
                  isCurrent={one === current}
                  onOpen={(click) => open(one, click)}
                  onToggle={() => flip(one)}
                  onFocus={(isByKeyboard) => {
                    setFocusedId(one.node.id);
                    if (isByKeyboard) camera.follow(one);
                  }}
                />
              </Let>
            ))}
          </div>
        </div>
      </div>
      <div className="rt-diagram-zoom">
        <Button
          iconOnly
          icon="minus"
          label={t('diagram.zoomOut')}
          onClick={() => camera.zoom(1 / ZOOM_STEP)}
        />
        <Button
          iconOnly
          icon="plus"
          label={t('diagram.zoomIn')}
          onClick={() => camera.zoom(ZOOM_STEP)}
        />
        <Button iconOnly icon="expand" label={t('diagram.showAll')} onClick={camera.showAll} />
      </div>
      <p id={helpId} className="rt-diagram-keys">
        {t('diagram.keys')}
      </p>
    </>
  );
}

function idsUnder(root: DiagramNode): string {
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children);
  return nodes.map(({ id }) => id).join();
}
