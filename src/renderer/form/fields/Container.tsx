import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useText } from '../../text/useText.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Draft } from '../draft/Draft.ts';
import './containers.css';
import type { NodeProps } from './NodeProps.ts';

/** The frame around several fields: their common label, help and error. */
export function Container(props: NodeProps<Draft> & { children: ReactNode }): ReactNode {
  const { node, id, error, isBare, children } = props;
  const { label, help } = node.field;
  const { t } = useTranslation();
  const say = useText();
  const isNamed = !isBare && label !== undefined;
  const describedBy = [help && !isBare && `${id}-help`, error && `${id}-error`]
    .filter(Boolean)
    .join(' ');

  return (
    <div
      className="rt-form-container"
      role={isNamed ? 'group' : undefined}
      aria-labelledby={isNamed ? `${id}-label` : undefined}
      aria-describedby={describedBy || undefined}
    >
      {isNamed && (
        <p id={`${id}-label`} className="rt-form-legend">
          {t(label)}
        </p>
      )}
      {help && !isBare && (
        <p id={`${id}-help`} className="rt-field-message">
          {say(help)}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} className="rt-field-message" data-tone="danger" role="alert">
          <Icon name="exclamation-circle" />
          {error}
        </p>
      )}
      {children}
    </div>
  );
}
