import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CustomBlockProps } from '../../renderer/runtime/Registry.ts';
import { Notice } from '../../renderer/ui/Notice.tsx';
import { compareLines } from './compareLines.ts';
import './difference.css';

const TONES = { added: 'success', removed: 'danger', same: undefined, gap: undefined };

/** Shows how the text `after` differs from the text `before`, line by line. */
export function Difference({ values: { before, after } }: CustomBlockProps): ReactNode {
  const { t } = useTranslation();
  const lines = useMemo(() => {
    const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
    return compareLines(textOf(before), textOf(after));
  }, [before, after]);
  if (lines.length === 0) return <Notice tone="neutral">{t('studio.noDifference')}</Notice>;

  return (
    <div className="rt-difference" role="group" aria-label={t('studio.difference')} translate="no">
      {lines.map(({ kind, text, ...numbers }, index) => (
        <div key={index} data-line={kind} data-tone={TONES[kind]}>
          <span aria-hidden="true">{numbers.before}</span>
          <span aria-hidden="true">{numbers.after}</span>
          {kind === 'added' && <ins>{text}</ins>}
          {kind === 'removed' && <del>{text}</del>}
          {TONES[kind] === undefined && <code>{text}</code>}
        </div>
      ))}
    </div>
  );
}
