import { isDeepStrictEqual } from 'node:util';
import type { Project } from '../../../../generators/project/Project.ts';
import { ProblemError, type Problem } from '../../../../generators/source/Problem.ts';
import { SourceFile } from '../../../../generators/source/SourceFile.ts';
import { isList, isRecord, readOwn } from '../../../contract/json.ts';
import { flattenMenu } from '../../../contract/page/menu.ts';
import type { PageEdit } from '../Edit.ts';
import { storedKey, withTexts } from '../overlay/withTexts.ts';
import { checkTexts } from './checkTexts.ts';

/** What stands for a file's name in the problems of a stored page. */
export const storedFile = (id: string): string => `${id}.yaml`;

/** Where a page's own texts are among the project's. */
export const textPrefixOf = (id: string): string => `${storedKey({ kind: 'page', name: id })}:`;

/** The studio's own pages stay as they ship, so that any mistake can be mended with them. */
export const isStudioPage = (id: string): boolean => id.startsWith('studio/');

/** A project in which stored pages, with their texts, take the place of the files. */
export function withPages(project: Project, edits: ReadonlyMap<string, PageEdit>): Project {
  const pages = new Map(project.pages);
  const textPrefixes = new Map(project.textPrefixes);
  const problems = [...project.problems];

  for (const [id, { source, texts }] of edits) {
    const file = storedFile(id);
    problems.push(...checkTexts(texts).map((message) => ({ file, line: 0, message })));
    try {
      const stored = new SourceFile(file, source);
      problems.push(...checkLogin(project, id, stored));
      pages.set(id, stored);
      textPrefixes.set(stored, textPrefixOf(id));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      problems.push(...error.problems);
      pages.set(id, undefined);
    }
  }

  const texts = [...edits].flatMap(([id, edit]) =>
    edit.texts.map(({ key = '', ...labels }) => [textPrefixOf(id) + key, labels] as const),
  );
  return withTexts({ ...project, pages, textPrefixes, problems }, texts);
}

/** The login page may get another title and more blocks, but nothing that could keep people out. */
function checkLogin({ settings, menu, pages }: Project, id: string, stored: SourceFile): Problem[] {
  const login = flattenMenu(menu.public ?? []).find(
    ({ path }) => path === settings.profile?.session?.login,
  );
  const original = pages.get(id)?.value;
  if (login?.page !== id || !isRecord(original) || !isRecord(stored.value)) return [];

  const { title, body, ...rest } = stored.value;
  const blocks = isList(body) ? body : [];
  const isKept = (block: unknown): boolean => blocks.some((one) => isDeepStrictEqual(one, block));
  const isSafe =
    typeof title === 'string' &&
    isDeepStrictEqual({ ...rest, title: original.title, body: original.body }, original) &&
    [readOwn(original, 'body')].flat().every(isKept);
  const message =
    'The login page may get another title and more blocks. The rest must stay, so that people can sign in.';
  return isSafe ? [] : [stored.problemAt(['body'], message)];
}
