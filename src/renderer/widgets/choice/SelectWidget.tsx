import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { controlProps } from '../controlProps.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { ChoiceSelect } from './ChoiceSelect.tsx';
import { OptionsStatus } from './OptionsStatus.tsx';
import { useChoices } from './useChoices.ts';

export function SelectWidget(props: WidgetProps): ReactNode {
  const { t } = useTranslation();
  const options = useChoices(props);
  const placeholder = usePlaceholder(props.field) ?? t('widgets.choose');
  return (
    <>
      <ChoiceSelect
        choices={options.choices}
        chosen={options.chosen[0]}
        blank={options.isLoading ? t('ui.loading') : placeholder}
        canClear={!props.required}
        onChoose={(choice) => props.onChange(choice?.value)}
        autoComplete={props.field.autocomplete}
        aria-busy={options.isLoading || undefined}
        {...controlProps(props)}
      />
      <OptionsStatus options={options} />
    </>
  );
}
