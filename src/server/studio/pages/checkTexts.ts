import { placeholdersOf } from '../../../../generators/compile/compileText.ts';
import { isEmpty } from '../../../contract/json.ts';
import { LANGUAGES } from '../../text/Names.ts';
import type { PageEdit } from '../Edit.ts';

/** Holds a page's own texts to what the check asks of those in the files. */
export function checkTexts(texts: PageEdit['texts']): string[] {
  return texts.flatMap((text, index) => {
    const { key = '' } = text;
    if (isEmpty(key)) return [`Text ${index + 1} needs a key.`];
    if (texts.findIndex((other) => other.key === key) < index) {
      return [`The text key "${key}" is listed twice.`];
    }
    const lacking = LANGUAGES.filter((language) => isEmpty(text[language]));
    if (lacking.length > 0) return [`The text key "${key}" is missing in ${lacking.join(', ')}.`];

    const versions = LANGUAGES.map((language) => text[language] ?? '');
    // This would pull in another text, which could be this one again.
    if (versions.some((words) => words.includes('$t('))) {
      return [`The text "${key}" may not contain "$t(".`];
    }
    const placeholders = new Set(versions.map((words) => placeholdersOf(words).join()));
    return placeholders.size > 1 ? [`The languages of "${key}" differ in their placeholders.`] : [];
  });
}
