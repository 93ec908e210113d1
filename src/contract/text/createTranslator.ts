import { createInstance, type i18n as Translator } from 'i18next';
import { mapValues } from '../json.ts';
import { formatAmount, formatNumber } from './numbers.ts';

/** One language's texts, by their full dotted key. */
export type Texts = Record<string, string>;

/** Sets up i18next in the one way that browser and server share, so a message reads alike in both. */
export function createTranslator(
  texts: Record<string, Texts>,
  defaultLanguage: string,
): Translator {
  const translator = createInstance();
  void translator.init({
    resources: mapValues(texts, (translation) => ({ translation })),
    lng: defaultLanguage,
    fallbackLng: defaultLanguage,
    lowerCaseLng: true,
    load: 'currentOnly',
    keySeparator: false,
    nsSeparator: false,
    initAsync: false,
    // Texts are only ever drawn as text, so there is no markup to escape them for.
    interpolation: { escapeValue: false },
  });

  const formats = { amount: formatAmount, number: formatNumber };
  for (const [name, format] of Object.entries(formats)) {
    translator.services.formatter?.add(name, (value: unknown, language = defaultLanguage) =>
      typeof value === 'number' ? format(value, language) : String(value),
    );
  }
  return translator;
}
