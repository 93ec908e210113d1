import type { OptionDefinition } from '../../src/contract/page/basics.ts';
import type { Texts } from '../../src/contract/text/createTranslator.ts';
import type { Contract } from '../contract/Contract.ts';
import type { MenuSource } from '../language/menu.ts';
import type { ProjectSource } from '../language/project.ts';
import type { Problem } from '../source/Problem.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { Locale } from './loadTexts.ts';

/** A project's files as they were read. `compileProject` checks them and makes a site of them. */
export interface Project {
  dir: string;
  settings: ProjectSource;
  defaultLanguage: string;
  contract: Contract;
  menu: MenuSource;
  dictionaries: Record<string, OptionDefinition[]>;
  /** By language: the project's own texts, and those together with the engine's. */
  locales: Record<string, Locale>;
  texts: Record<string, Texts>;
  /** For a page with texts of its own: what their keys start with in `texts`. */
  textPrefixes?: ReadonlyMap<SourceFile, string>;
  /** By ID. A file that could not be read is here as undefined, so its ID still counts as known. */
  pages: ReadonlyMap<string, SourceFile | undefined>;
  reports: ReadonlyMap<string, SourceFile | undefined>;
  /** The plain JSON Schema files in `schemas/forms`. */
  forms: ReadonlyMap<string, SourceFile | undefined>;
  sources: { settings: SourceFile; menu?: SourceFile; dictionaries?: SourceFile };
  /** What was wrong with the files that could not be read. */
  problems: Problem[];
}
