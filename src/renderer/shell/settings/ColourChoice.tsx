import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The accent of tokens.css. */
const DEFAULT = '#0f766e';

const PRESETS = {
  'shell.colour.teal': DEFAULT,
  'shell.colour.blue': '#1d5fd1',
  'shell.colour.violet': '#6d43c9',
  'shell.colour.rose': '#be2a5c',
  'shell.colour.amber': '#b45309',
  'shell.colour.slate': '#475569',
};

interface Props {
  value: string | undefined;
  onChange: (accent: string | undefined) => void;
}

export function ColourChoice({ value = DEFAULT, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const name = useId();
  return (
    <fieldset className="rt-setting">
      <legend>{t('shell.themeColour')}</legend>
      {Object.entries(PRESETS).map(([label, colour]) => (
        <input
          key={colour}
          type="radio"
          className="rt-setting-swatch"
          name={name}
          aria-label={t(label)}
          title={t(label)}
          style={{ color: colour }}
          checked={colour === value}
          onChange={() => onChange(colour === DEFAULT ? undefined : colour)}
        />
      ))}
      <label className="rt-setting-colour">
        <input type="color" value={value} onChange={({ target }) => onChange(target.value)} />
        {t('shell.colour.other')}
      </label>
    </fieldset>
  );
}
