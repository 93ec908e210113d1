import { createElement, Suspense, type ReactNode } from 'react';
import { cssVariables } from '../display/cssVariables.ts';
import { Boundary } from '../page/Boundary.tsx';
import { useReportState } from '../page/PageState.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { builtInWidgets } from './builtInWidgets.ts';
import './control.css';
import type { WidgetProps } from './WidgetProps.ts';

/** Draws the control for a field. One that is slow to load, or broken, affects nothing else. */
export function Widget(props: WidgetProps): ReactNode {
  return (
    <Boundary>
      <Suspense fallback={<Pending {...props} />}>
        <Control {...props} />
      </Suspense>
    </Boundary>
  );
}

function Control(props: WidgetProps): ReactNode {
  const name = props.field.widget;
  const { widgets = {} } = useRuntime().registry;
  const control = [widgets, builtInWidgets].find((set) => Object.hasOwn(set, name))?.[name];
  if (!control) throw new Error(`No widget is registered as "${name}".`);
  return createElement(control, props);
}

/** Keeps a control's room while its code is fetched. */
function Pending({ field }: WidgetProps): ReactNode {
  useReportState('loading');
  const rows = field.settings?.rows;
  const size = cssVariables({ '--rt-rows': typeof rows === 'number' ? rows : undefined });
  return <div className="rt-input rt-widget-pending" data-widget={field.widget} style={size} />;
}
