import type { ComponentType } from 'react';
import { onDemand } from '../page/onDemand.ts';
import { CheckboxWidget } from './choice/CheckboxWidget.tsx';
import { SelectWidget } from './choice/SelectWidget.tsx';
import { LongTextWidget } from './text/LongTextWidget.tsx';
import { NumberWidget } from './text/NumberWidget.tsx';
import { PasswordWidget } from './text/PasswordWidget.tsx';
import { TextWidget } from './text/TextWidget.tsx';
import type { WidgetProps } from './WidgetProps.ts';

const ChoiceGroupWidget = onDemand(
  async () => (await import('./choice/ChoiceGroupWidget.tsx')).ChoiceGroupWidget,
);

/** What filter bars and sign-in forms use comes with the page. The rest is fetched when drawn. */
export const builtInWidgets: Record<string, ComponentType<WidgetProps>> = {
  text: TextWidget,
  longText: LongTextWidget,
  password: PasswordWidget,
  number: NumberWidget,
  amount: NumberWidget,
  checkbox: CheckboxWidget,
  select: SelectWidget,
  hidden: () => null,
  radio: ChoiceGroupWidget,
  checkboxes: ChoiceGroupWidget,
  switch: onDemand(async () => (await import('./choice/SwitchWidget.tsx')).SwitchWidget),
  cascade: onDemand(async () => (await import('./choice/CascadeWidget.tsx')).CascadeWidget),
  display: onDemand(async () => (await import('./DisplayWidget.tsx')).DisplayWidget),
};
