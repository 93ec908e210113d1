import type { ReactNode } from 'react';
import { useReportState } from '../../page/PageState.ts';
import { Icon } from '../../ui/Icon.tsx';
import './pages.css';

interface Props {
  icon: string;
  title: string;
  reason: string;
  isAlert?: boolean;
  /** What she can do next. */
  children?: ReactNode;
}

/** Stands in for a whole page that cannot be shown. */
export function DeadEnd({ icon, title, reason, isAlert, children }: Props): ReactNode {
  useReportState('error');
  return (
    <div className="rt-dead-end" role={isAlert ? 'alert' : undefined}>
      <Icon name={icon} />
      <h1>{title}</h1>
      <p>{reason}</p>
      <div className="rt-buttons">{children}</div>
    </div>
  );
}
