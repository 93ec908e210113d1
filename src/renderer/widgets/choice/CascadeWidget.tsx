import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportState } from '../../page/PageState.ts';
import { controlProps } from '../controlProps.ts';
import { onLeave } from '../onLeave.ts';
import { usePlaceholder } from '../usePlaceholder.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { bareChoice, keyOf, valuesOf, type Choice } from './Choice.ts';
import './choice.css';
import { ChoiceSelect } from './ChoiceSelect.tsx';
import { OptionsStatus } from './OptionsStatus.tsx';
import { useFollowing } from './useFollowing.ts';
import { useOptions } from './useOptions.ts';

interface Level {
  choices: Choice[];
  chosen: Choice | undefined;
}

/** A select for each level of a tree. Its value is the list of the values chosen, from the top. */
export function CascadeWidget(props: WidgetProps): ReactNode {
  const { id, labelId, field, value, onChange, required } = props;
  const { t } = useTranslation();
  const options = useOptions(props);
  useFollowing(props, options);
  useReportState(options.isLoading ? 'loading' : 'ready');
  const blank = usePlaceholder(field) ?? t('widgets.choose');
  // Sent as `parts`, a path that stops early has gaps.
  const path = valuesOf(value).filter((item) => keyOf(item) !== '');

  function choose(depth: number, choice: Choice | undefined): void {
    const next = [...path.slice(0, depth), ...(choice ? [choice.value] : [])];
    onChange(next.length > 0 ? next : undefined);
  }

  return (
    <div className="rt-cascade" onBlur={onLeave(props.onBlur)}>
      {levelsOf(options.choices, path).map(({ choices, chosen }, depth) => (
        <ChoiceSelect
          key={depth}
          choices={choices}
          chosen={chosen}
          blank={options.isLoading ? t('ui.loading') : blank}
          canClear={depth > 0 || !required}
          onChoose={(choice) => choose(depth, choice)}
          {...controlProps({ ...props, onBlur: undefined })}
          {...(depth > 0 && {
            id: `${id}-${depth}`,
            'aria-label': t('widgets.options.level', { level: depth + 1 }),
            'aria-describedby': labelId,
          })}
        />
      ))}
      <OptionsStatus options={options} />
    </div>
  );
}

/** The levels along a path, and the one below its end if there is one. */
function levelsOf(top: Choice[], path: readonly unknown[]): Level[] {
  const levels: Level[] = [];
  let choices = top;
  for (const item of path) {
    const chosen = choices.find(({ key }) => key === keyOf(item)) ?? bareChoice(item);
    levels.push({ choices, chosen });
    choices = chosen.children ?? [];
  }
  return choices.length > 0 || path.length === 0
    ? [...levels, { choices, chosen: undefined }]
    : levels;
}
