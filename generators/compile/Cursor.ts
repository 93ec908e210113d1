import type { Path } from '../../src/contract/json.ts';
import type { Report } from '../../src/contract/page/block.ts';
import type { Operation } from '../../src/contract/page/operation.ts';
import type { Schema } from '../../src/contract/schema.ts';
import type { Profile } from '../../src/contract/wire/profile.ts';
import type { PageSource } from '../language/page.ts';
import type { Project } from '../project/Project.ts';
import type { Problem } from '../source/Problem.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import type { Assets } from './Assets.ts';

/** What all the files of one project share while they are compiled. */
export interface Compilation {
  project: Project;
  profile: Profile;
  /** Each route of the menu, with its page if that could be read. */
  routes: ReadonlyMap<string, PageSource | undefined>;
  reports: Map<string, Report>;
  assets: Assets;
  problems: Problem[];
  draft?: { missingTexts: Set<string> };
}

/** What one page, report or profile collects while it is compiled. */
export interface Unit {
  operations: Record<string, Operation>;
  blockIds: Set<string>;
}

/** The shape of each name that an expression can read. */
export type Shapes = Readonly<Record<string, Schema>>;

interface State {
  compilation: Compilation;
  unit: Unit;
  /** Missing inside the contract, whose places are found by `landmark`. */
  source?: SourceFile;
  path: Path;
  landmark?: string;
  shapes: Shapes;
  isBorrowed?: boolean;
}

/** A place in a project's files, with what expressions can read there. It never changes. */
export class Cursor {
  readonly #state: State;

  private constructor(state: State) {
    this.#state = state;
  }

  /** The top of a file, as a unit of its own. */
  static open(compilation: Compilation, source: SourceFile, shapes: Shapes = {}): Cursor {
    const unit = { operations: {}, blockIds: new Set<string>() };
    return new Cursor({ compilation, unit, source, path: [], shapes });
  }

  get compilation(): Compilation {
    return this.#state.compilation;
  }

  get project(): Project {
    return this.#state.compilation.project;
  }

  get unit(): Unit {
    return this.#state.unit;
  }

  get shapes(): Shapes {
    return this.#state.shapes;
  }

  /** Where this file's own texts are. The contract has none, so no page can reword it. */
  get textPrefix(): string | undefined {
    const { source } = this.#state;
    return source && this.project.textPrefixes?.get(source);
  }

  /** The text that stands at this place. */
  get excerpt(): string {
    return this.#state.source?.excerpt(this.#state.path) ?? '';
  }

  at(...steps: Path): Cursor {
    return new Cursor({ ...this.#state, path: [...this.#state.path, ...steps] });
  }

  /** The same place, where expressions can read more. */
  reading(shapes: Shapes): Cursor {
    return new Cursor({ ...this.#state, shapes: { ...this.#state.shapes, ...shapes } });
  }

  /** The same place, where expressions can read nothing else. */
  readingOnly(shapes: Shapes): Cursor {
    return new Cursor({ ...this.#state, shapes });
  }

  /** The top of another file, whose blocks become part of this unit. */
  borrowing(source: SourceFile): Cursor {
    return new Cursor({ ...this.#state, source, path: [], isBorrowed: true });
  }

  get isBorrowed(): boolean {
    return this.#state.isBorrowed === true;
  }

  /** The place in the contract where `landmark` is written. */
  inContract(landmark: string): Cursor {
    return new Cursor({ ...this.#state, source: undefined, landmark });
  }

  get isInContract(): boolean {
    return this.#state.source === undefined;
  }

  report(message: string): void {
    const { compilation, source, path, landmark = '' } = this.#state;
    compilation.problems.push(
      source?.problemAt(path, message) ?? compilation.project.contract.problemAt(landmark, message),
    );
  }
}
