import type { ComponentType } from 'react';
import type { Widget } from '../../contract/page/field.ts';
import { onDemand } from '../page/onDemand.ts';
import { CheckboxWidget } from './choice/CheckboxWidget.tsx';
import { SelectWidget } from './choice/SelectWidget.tsx';
import { DateRangeWidget } from './date/DateRangeWidget.tsx';
import { DateWidget } from './date/DateWidget.tsx';
import { LongTextWidget } from './text/LongTextWidget.tsx';
import { NumberWidget } from './text/NumberWidget.tsx';
import { PasswordWidget } from './text/PasswordWidget.tsx';
import { TextWidget } from './text/TextWidget.tsx';
import type { WidgetProps } from './WidgetProps.ts';

const ChoiceGroupWidget = onDemand(
  async () => (await import('./choice/ChoiceGroupWidget.tsx')).ChoiceGroupWidget,
);
const ComboboxWidget = onDemand(
  async () => (await import('./choice/ComboboxWidget.tsx')).ComboboxWidget,
);
const UploadWidget = onDemand(async () => (await import('./upload/UploadWidget.tsx')).UploadWidget);

/** What filter bars and sign-in forms use comes with the page. The rest is fetched when drawn. */
export const builtInWidgets: Record<string, ComponentType<WidgetProps>> = {
  text: TextWidget,
  longText: LongTextWidget,
  password: PasswordWidget,
  number: NumberWidget,
  amount: NumberWidget,
  checkbox: CheckboxWidget,
  select: SelectWidget,
  date: DateWidget,
  dateRange: DateRangeWidget,
  hidden: () => null,
  radio: ChoiceGroupWidget,
  checkboxes: ChoiceGroupWidget,
  search: ComboboxWidget,
  multiSelect: ComboboxWidget,
  image: UploadWidget,
  file: UploadWidget,
  time: onDemand(async () => (await import('./date/TimeWidget.tsx')).TimeWidget),
  dateTime: onDemand(async () => (await import('./date/DateTimeWidget.tsx')).DateTimeWidget),
  code: onDemand(async () => (await import('./text/CodeWidget.tsx')).CodeWidget),
  color: onDemand(async () => (await import('./text/ColorWidget.tsx')).ColorWidget),
  tags: onDemand(async () => (await import('./text/TagsWidget.tsx')).TagsWidget),
  json: onDemand(async () => (await import('./editor/JsonWidget.tsx')).JsonWidget),
  markdown: onDemand(async () => (await import('./editor/MarkdownWidget.tsx')).MarkdownWidget),
  stepper: onDemand(async () => (await import('./text/StepperWidget.tsx')).StepperWidget),
  chips: onDemand(async () => (await import('./choice/ChipsWidget.tsx')).ChipsWidget),
  switch: onDemand(async () => (await import('./choice/SwitchWidget.tsx')).SwitchWidget),
  cascade: onDemand(async () => (await import('./choice/CascadeWidget.tsx')).CascadeWidget),
  display: onDemand(async () => (await import('./DisplayWidget.tsx')).DisplayWidget),
} satisfies Record<Widget, unknown>;
