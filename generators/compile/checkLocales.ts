import type { Project } from '../project/Project.ts';
import type { Problem } from '../source/Problem.ts';
import { placeholdersOf } from './compileText.ts';

/** Languages differ in their plural forms, and only `_other` is in them all. */
const PLURAL = /_(zero|one|two|few|many)$/;

/** Every text of a project must exist in each of its languages, with the same placeholders. */
export function checkLocales({ locales, texts }: Project): Problem[] {
  const problems: Problem[] = [];
  const checked = new Set<string>();

  for (const [key, { text, source, path }] of Object.values(locales).flatMap((one) => [...one])) {
    if (checked.has(key) || PLURAL.test(key)) continue;
    checked.add(key);

    const placeholders = placeholdersOf(text).join();
    const others = Object.entries(texts).map(([language, all]) => ({ language, text: all[key] }));
    const lacking = others.filter((other) => other.text === undefined);
    const differing = others.filter(
      (other) => placeholdersOf(other.text ?? text).join() !== placeholders,
    );
    const named = (list: typeof others): string => list.map(({ language }) => language).join(', ');

    if (lacking.length > 0) {
      problems.push(
        source.problemAt(path, `The text key "${key}" is missing in ${named(lacking)}.`),
      );
    }
    if (differing.length > 0) {
      problems.push(
        source.problemAt(path, `The text "${key}" has other placeholders in ${named(differing)}.`),
      );
    }
  }
  return problems;
}
