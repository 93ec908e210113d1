import { useId, type ReactNode } from 'react';
import type { Text } from '../../contract/page/basics.ts';
import { useText } from '../text/useText.ts';
import './card.css';

interface Props {
  title?: Text;
  /** Stands opposite the title. */
  tools?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** The surface that a block is drawn on. */
export function Card({ title, tools, className = '', children }: Props): ReactNode {
  const say = useText();
  const id = useId();
  return (
    <section className={`rt-card ${className}`} aria-labelledby={title && id}>
      <div className="rt-card-head">
        {title && <h2 id={id}>{say(title)}</h2>}
        {tools}
      </div>
      {children}
    </section>
  );
}
