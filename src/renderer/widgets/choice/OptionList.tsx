import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Popup } from '../popup/Popup.tsx';
import { OptionsStatus } from './OptionsStatus.tsx';
import type { Combobox } from './useCombobox.ts';

/** The next page is asked for this many pixels before the end of the list. */
const NEAR_END = 48;

const reveal = (option: HTMLElement | null): void => option?.scrollIntoView({ block: 'nearest' });

/** A combobox's open list. The focus stays in the input throughout. */
export function OptionList({
  id,
  labelId,
  box,
}: {
  id: string;
  labelId: string;
  box: Combobox;
}): ReactNode {
  const { t } = useTranslation();
  const { choices, isLoading, hasMore, error, load } = box.options;
  const chosenKeys = new Set(box.chosen.map(({ key }) => key));
  const nothing = box.isFiltered ? t('widgets.options.noMatch') : t('widgets.options.empty');

  return (
    <Popup className="rt-options" onMouseDown={(event) => event.preventDefault()}>
      <ul
        id={id}
        role="listbox"
        aria-labelledby={labelId}
        aria-multiselectable={box.isMultiple || undefined}
        hidden={choices.length === 0}
        tabIndex={-1}
        onScroll={({ currentTarget: list }) => {
          const isNearEnd = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END;
          if (isNearEnd && hasMore && !error) load();
        }}
      >
        {choices.map((choice, index) => (
          <li
            key={choice.key}
            id={`${id}-${index}`}
            ref={index === box.active ? reveal : undefined}
            role="option"
            aria-selected={chosenKeys.has(choice.key)}
            data-active={index === box.active || undefined}
            onClick={() => box.choose(choice)}
          >
            {choice.label}
            {chosenKeys.has(choice.key) && <Icon name="check" />}
          </li>
        ))}
      </ul>
      <p role="status">{isLoading ? t('ui.loading') : choices.length === 0 && !error && nothing}</p>
      {error && <OptionsStatus options={box.options} />}
      {hasMore && !isLoading && !error && (
        <Button inline tabIndex={-1} label={t('widgets.options.more')} onClick={load} />
      )}
    </Popup>
  );
}
