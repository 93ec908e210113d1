import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import { OptionsStatus } from '../choice/OptionsStatus.tsx';
import { useOptions } from '../choice/useOptions.ts';
import { useSearchTerm } from '../choice/useSearchTerm.ts';
import type { WidgetProps } from '../WidgetProps.ts';
import { Thumbnail } from './Thumbnail.tsx';
import type { Files } from './useFiles.ts';

/** The stored files that a field's `options` offer. A press adds one, or takes it out again. */
export function Library({ widget, files }: { widget: WidgetProps; files: Files }): ReactNode {
  const { t } = useTranslation();
  const [text, setText] = useState('');
  const options = useOptions(widget, { term: useSearchTerm(text), isWanted: true });
  const { field } = widget;
  const offered = options.choices.filter(({ key }) => key !== '');

  return (
    <div className="rt-upload-library">
      {field.options?.from === 'call' && field.options.search !== undefined && (
        <input
          type="search"
          className="rt-input"
          aria-label={t('widgets.upload.search')}
          placeholder={t('widgets.upload.search')}
          value={text}
          onChange={({ target }) => setText(target.value)}
          // Enter would send the form.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
      <div className="rt-upload-shelf">
        {offered.map(({ key: url, label }) => {
          const index = files.held.findIndex(({ content }) => content === url);
          return (
            <button
              key={url}
              type="button"
              title={label}
              aria-pressed={index >= 0}
              onClick={() => (index >= 0 ? files.remove(index) : files.pick(url, label))}
            >
              <span className="rt-upload-sign">
                {field.widget === 'image' ? <Thumbnail content={url} /> : <Icon name="file" />}
              </span>
              <small>{label}</small>
            </button>
          );
        })}
      </div>
      {offered.length === 0 && !options.error && (
        <p className="rt-field-message">
          {options.isLoading ? t('ui.loading') : t('widgets.options.empty')}
        </p>
      )}
      <OptionsStatus options={options} />
    </div>
  );
}
