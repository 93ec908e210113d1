import type { Project } from '../../../../generators/project/Project.ts';
import { mapValues, readOwn } from '../../../contract/json.ts';
import type { Edit, Labels } from '../Edit.ts';
import { keyOf } from '../Edit.ts';

/** Every stored text has a key below this, so none can take the place of one in the files. */
const STORED = 'stored:';

export function storedKey(edit: Pick<Edit, 'kind' | 'name'>): string {
  return STORED + keyOf(edit);
}

/** A text in one language. One that the studio has no field for gets the English. */
export function labelIn(labels: Partial<Labels>, language: string): string {
  const own = readOwn(labels, language);
  return typeof own === 'string' ? own : (labels.en ?? '');
}

/** A project with further texts, each given as its key and its words. */
export function withTexts(
  project: Project,
  added: readonly (readonly [string, Partial<Labels>])[],
): Project {
  if (added.length === 0) return project;
  const texts = mapValues(project.texts, (own, language) => ({
    ...own,
    ...Object.fromEntries(added.map(([key, labels]) => [key, labelIn(labels, language)])),
  }));
  return { ...project, texts };
}
