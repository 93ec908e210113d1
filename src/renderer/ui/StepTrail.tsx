import type { ComponentProps, ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import './stepTrail.css';

interface Props extends Omit<ComponentProps<'ol'>, 'children' | 'className'> {
  names: ReactNode[];
  current: number;
  onReturn: (index: number) => void;
}

/** Shows where she is among some steps, and leads back to those that are done. */
export function StepTrail({ names, current, onReturn, ...rest }: Props): ReactNode {
  return (
    <ol {...rest} className="rt-trail">
      {names.map((name, index) => (
        <li key={index} aria-current={index === current ? 'step' : undefined}>
          <button type="button" disabled={index >= current} onClick={() => onReturn(index)}>
            <span className="rt-trail-mark" aria-hidden="true">
              {index < current ? <Icon name="check" /> : index + 1}
            </span>
            <span className="rt-trail-name">{name}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
