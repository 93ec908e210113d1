import { useId, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { holds } from '../../contract/expression/evaluate.ts';
import type { DiagramBlock, Vacancy } from '../../contract/page/diagram.ts';
import { useLocale } from '../display/useLocale.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { useText } from '../text/useText.ts';
import { Icon } from '../ui/Icon.tsx';
import type { DiagramNode } from './DiagramNode.ts';
import type { Placed } from './layOut.ts';
import './node.css';
import { NodeItems } from './NodeItems.tsx';

interface Props {
  block: DiagramBlock;
  placed: Placed;
  /** Whether the tab key stops here. */
  isCurrent: boolean;
  onOpen: (click: MouseEvent) => void;
  onToggle: () => void;
  onFocus: (isByKeyboard: boolean) => void;
}

/** One item of the tree, at its place in the drawing. It reads `row`. */
export function NodeBox({ block, placed, isCurrent, onOpen, onToggle, onFocus }: Props): ReactNode {
  const id = useId();
  const scope = useScope();
  const { node, parent, level, x, y, width, height } = placed;
  const siblings = parent?.node.children ?? [node];
  const vacancy = node.kind === 'vacancy' ? block.vacancy : undefined;
  const isLocked = holds(vacancy?.locked, scope, 'locked');
  const isInert = vacancy ? isLocked || !vacancy.open : false;

  return (
    <div
      role="treeitem"
      className="rt-node"
      style={{ left: x, top: y, width, height }}
      data-kind={node.kind}
      tabIndex={isCurrent ? 0 : -1}
      aria-labelledby={id}
      aria-level={level}
      aria-setsize={siblings.length}
      aria-posinset={siblings.indexOf(node) + 1}
      aria-expanded={node.isExpanded}
      aria-busy={node.isBusy || undefined}
      aria-disabled={isInert || undefined}
      onClick={isInert ? undefined : onOpen}
      onFocus={({ target }) => onFocus(target.matches(':focus-visible'))}
    >
      <div id={id} className="rt-node-face">
        {parent && node.row !== undefined && <NodeItems items={block.items} card="link" />}
        {node.kind === 'row' &&
          (['title', 'subtitle', 'badge', undefined] as const).map((card) => (
            <NodeItems key={card ?? 'lines'} items={block.items} card={card} />
          ))}
        {vacancy && <VacancyWords vacancy={vacancy} isLocked={isLocked} />}
        {node.row === undefined && <RestWords node={node} />}
      </div>
      {node.isExpanded !== undefined && <Toggle node={node} of={id} onToggle={onToggle} />}
    </div>
  );
}

function VacancyWords({ vacancy, isLocked }: { vacancy: Vacancy; isLocked: boolean }): ReactNode {
  const say = useText();
  return (
    <>
      {(isLocked || vacancy.open) && <Icon name={isLocked ? 'lock' : 'plus'} />}
      <span>{say((isLocked && vacancy.lockedLabel) || vacancy.label)}</span>
    </>
  );
}

function RestWords({ node: { kind, count, isBusy } }: { node: DiagramNode }): ReactNode {
  const { t } = useTranslation();
  const { language } = useLocale();
  const more =
    count === undefined
      ? t('diagram.more')
      : t('diagram.moreOf', { replace: { left: count.toLocaleString(language) } });
  const icon = kind === 'retry' ? 'refresh' : 'ellipsis-h';
  return (
    <>
      <Icon name={isBusy ? 'spinner pi-spin' : icon} />
      <span>{kind === 'retry' ? t('diagram.failed') : more}</span>
    </>
  );
}

interface ToggleProps {
  node: DiagramNode;
  /** The ID of the element that names the node. */
  of: string;
  onToggle: () => void;
}

/** The arrow keys do the same, so the tab key passes it by. */
function Toggle({ node: { isExpanded, isBusy, count }, of, onToggle }: ToggleProps): ReactNode {
  const { t } = useTranslation();
  const { language } = useLocale();
  const icon = isExpanded ? 'chevron-up' : 'chevron-down';
  const showsCount = !isExpanded && count !== undefined && count > 0;
  return (
    <button
      type="button"
      className="rt-node-toggle"
      tabIndex={-1}
      aria-label={isExpanded ? t('diagram.collapse') : t('diagram.expand')}
      aria-describedby={of}
      onClick={(event) => {
        event.stopPropagation();
        onToggle();
      }}
    >
      <span data-count={showsCount || undefined}>
        {showsCount ? (
          count.toLocaleString(language, { notation: 'compact' })
        ) : (
          <Icon name={isBusy ? 'spinner pi-spin' : icon} />
        )}
      </span>
    </button>
  );
}
