import path from 'node:path';
import { isRecord } from '../../src/contract/json.ts';
import type { Texts } from '../../src/contract/text/createTranslator.ts';
import { matchLanguage } from '../../src/contract/text/matchLanguage.ts';
import { packageRoot } from '../packageRoot.ts';
import { collectProblems, type Problem } from '../source/Problem.ts';
import { SourceFile } from '../source/SourceFile.ts';
import { findFiles } from './findFiles.ts';

const ENGINE_LANGUAGES = ['en', 'zh-cn', 'zh-tw', 'ja'];

/** A text, and where it was written. */
export interface TextEntry {
  text: string;
  source: SourceFile;
  path: string[];
}

export type Locale = ReadonlyMap<string, TextEntry>;

export function toTexts(locale: Locale): Texts {
  return Object.fromEntries([...locale].map(([key, { text }]) => [key, text]));
}

/** The texts in `locales/<language>/`, by dotted key. */
export async function loadLocale(
  dir: string,
  language: string,
  problems: Problem[],
): Promise<Locale> {
  const files = await findFiles(path.join(dir, 'locales', language));
  return readFiles(files, problems);
}

/** The renderer's own texts. A language that it lacks gets the English ones. */
export async function loadEngineLocale(language: string, problems: Problem[]): Promise<Locale> {
  const folder = path.join(
    packageRoot,
    'locales',
    matchLanguage(language, ENGINE_LANGUAGES) ?? 'en',
  );
  const files = await findFiles(folder);
  return readFiles(
    files.filter(({ id }) => id.startsWith('engine/')),
    problems,
  );
}

async function readFiles(files: { file: string }[], problems: Problem[]): Promise<Locale> {
  const locale = new Map<string, TextEntry>();

  function add(source: SourceFile, at: string[], value: unknown): void {
    const key = at.join('.');
    const earlier = locale.get(key);
    if (isRecord(value)) {
      for (const [name, child] of Object.entries(value)) add(source, [...at, name], child);
    } else if (typeof value !== 'string') {
      problems.push(source.problemAt(at, `"${key}" must be text, or a map of texts.`));
    } else if (earlier) {
      const other = path.basename(earlier.source.file);
      problems.push(source.problemAt(at, `The text key "${key}" is already in ${other}.`));
    } else {
      locale.set(key, { text: value, source, path: at });
    }
  }

  for (const { file } of files) {
    const source = await collectProblems(problems, () => SourceFile.read(file));
    if (!source || source.value === null) continue;
    if (isRecord(source.value)) add(source, [], source.value);
    else problems.push(source.problemAt([], 'The file must be a map of texts.'));
  }
  return locale;
}
