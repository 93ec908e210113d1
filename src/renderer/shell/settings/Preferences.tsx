import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '../../runtime/createStore.ts';
import { MODES } from '../../theme/Appearance.ts';
import { useShell } from '../Shell.ts';
import { ColourChoice } from './ColourChoice.tsx';
import './settings.css';
import { useLanguage } from './useLanguage.ts';

const MODE_LABELS = {
  system: 'shell.mode.system',
  light: 'shell.mode.light',
  dark: 'shell.mode.dark',
};

/** Language, night mode and theme colour. Each takes effect as it is chosen. */
export function Preferences(): ReactNode {
  const { t } = useTranslation();
  const { appearance } = useShell();
  const chosen = useStore(appearance);
  const language = useLanguage();
  return (
    <>
      {language.offered.length > 1 && (
        <Choices
          legend={t('shell.language')}
          options={language.offered}
          value={language.current}
          onChange={language.choose}
        />
      )}
      <Choices
        legend={t('shell.nightMode')}
        options={MODES.map((value) => ({ value, label: t(MODE_LABELS[value]) }))}
        value={chosen.mode}
        onChange={(mode) => appearance.set({ ...chosen, mode })}
      />
      <ColourChoice
        value={chosen.accent}
        onChange={(accent) => appearance.set({ ...chosen, accent })}
      />
    </>
  );
}

interface ChoicesProps<Value> {
  legend: string;
  options: { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

function Choices<Value extends string>(props: ChoicesProps<Value>): ReactNode {
  const { legend, options, value: chosen, onChange } = props;
  const group = useId();
  return (
    <fieldset className="rt-setting">
      <legend>{legend}</legend>
      {options.map(({ value, label }) => (
        <label key={value} className="rt-setting-option">
          <input
            type="radio"
            name={group}
            checked={value === chosen}
            onChange={() => onChange(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
