import type { ComponentProps, ReactNode } from 'react';
import './button.css';
import { Icon } from './Icon.tsx';

interface Props extends Omit<ComponentProps<'button'>, 'children'> {
  label: string;
  icon?: string;
  look?: 'primary' | 'plain' | 'quiet' | 'link' | 'danger';
  /** The label is then for screen readers and the tooltip. */
  iconOnly?: boolean;
  /** Small and without a border, to stand in a row of text. */
  inline?: boolean;
  /** Shows a spinner, and keeps the focus, which `disabled` would drop. */
  busy?: boolean;
}

export function Button(props: Props): ReactNode {
  const { label, icon, look = 'plain', iconOnly, inline, busy, className = '', ...rest } = props;
  const shownIcon = busy ? 'spinner pi-spin' : icon;
  return (
    <button
      type="button"
      className={`rt-button ${className}`}
      data-look={look}
      data-inline={inline || undefined}
      data-icon-only={iconOnly || undefined}
      aria-busy={busy || undefined}
      {...(iconOnly && { 'aria-label': label, title: label })}
      {...rest}
    >
      {shownIcon !== undefined && <Icon name={shownIcon} />}
      {!iconOnly && label}
    </button>
  );
}
