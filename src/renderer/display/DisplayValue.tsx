import { createElement, type ReactNode } from 'react';
import { evaluate } from '../../contract/expression/evaluate.ts';
import { isEmpty, isList } from '../../contract/json.ts';
import type { Tone } from '../../contract/page/basics.ts';
import type { Display } from '../../contract/page/display.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { CopyButton } from './CopyButton.tsx';
import './display.css';
import { viewOf } from './formatViews.ts';
import { Opener } from './Opener.tsx';
import { plainText } from './writeValue.ts';

const TONES: readonly Tone[] = ['neutral', 'info', 'success', 'warning', 'danger'];

/** Draws a display's value, as the present scope gives it. */
export function DisplayValue({ display }: { display: Display }): ReactNode {
  const scope = useScope();
  const value = evaluate(display.value, scope, display.name);
  const isMany = isList(value) && display.format !== 'json' && display.format !== 'gallery';
  const items = (isMany ? value : [value]).filter((item) => !isEmpty(item));
  if (items.length === 0) return <span className="rt-value-empty">—</span>;

  const wanted = display.tone && evaluate(display.tone, scope, display.name);
  const tone = TONES.find((known) => known === wanted);
  const draw = (one: unknown): ReactNode =>
    createElement(viewOf(display), { value: one, display, tone });
  const drawn = isMany ? (
    <span className="rt-values">
      {items.map((item, index) => (
        <span key={index}>{draw(item)}</span>
      ))}
    </span>
  ) : (
    draw(value)
  );

  return (
    <span className="rt-value" data-format={display.format} data-tone={tone}>
      {display.open ? <Opener steps={display.open}>{drawn}</Opener> : drawn}
      {display.copy && <CopyButton text={items.map(plainText).join(', ')} of={display.label} />}
    </span>
  );
}
