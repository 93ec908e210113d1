import type { Step } from '../../src/contract/page/action.ts';
import type { TextKey } from '../../src/contract/page/basics.ts';
import type { OverlaySource } from '../language/action.ts';
import type { PageSource } from '../language/page.ts';
import { tryShape } from '../source/tryShape.ts';
import { compileBlocks } from './blocks/compileBlocks.ts';
import { compileNames } from './compileGuard.ts';
import { compileText, textOf } from './compileText.ts';
import type { Cursor, Unit } from './Cursor.ts';
import { viewerShapes } from './viewerShapes.ts';

type Overlay = Omit<Extract<Step, { body: unknown }>, 'do'>;

/** Each use copies the page, so without a limit a small file could compile to a huge one. */
const MOST_USES = 20;
const uses = new WeakMap<Unit, number>();

/** A dialog or drawer. `label` is its title if neither it nor its page has one. */
export function compileOverlay(cursor: Cursor, source: OverlaySource, label: TextKey): Overlay {
  const { page, body } = source;
  if ((page === undefined) === (body === undefined)) {
    cursor.report('Give either "body" or "page".');
  }
  const shared = page === undefined ? undefined : compileShared(cursor.at('page'), page);
  return {
    title: textOf(cursor, source, 'title') ?? shared?.title ?? { key: label },
    body: shared?.body ?? compileBlocks(cursor.at('body'), body ?? []),
  };
}

function compileShared(cursor: Cursor, id: string): Overlay | undefined {
  const { pages } = cursor.project;
  compileNames(cursor, 'page', id, pages.keys());
  if (!pages.has(id)) return undefined;

  const file = pages.get(id);
  // The page reports its own errors when its turn comes.
  const page = tryShape('page', file);
  uses.set(cursor.unit, (uses.get(cursor.unit) ?? 0) + 1);
  const obstacle = page ? obstacleTo(cursor, page) : `The page "${id}" has errors.`;
  if (obstacle !== undefined) cursor.report(obstacle);
  if (obstacle !== undefined || !file || !page) return undefined;

  const inside = cursor.borrowing(file).readingOnly(viewerShapes(cursor.compilation));
  return {
    title: compileText(inside.at('title'), page.title),
    body: compileBlocks(inside.at('body'), page.body),
  };
}

function obstacleTo(cursor: Cursor, page: PageSource): string | undefined {
  if (cursor.isBorrowed) return 'A page that is shown in a dialog cannot show another page.';
  if ((uses.get(cursor.unit) ?? 0) > MOST_USES) {
    return `A page can show other pages in at most ${MOST_USES} dialogs.`;
  }
  const extra = Object.keys(page).find((key) => !['$schema', 'title', 'body'].includes(key));
  return extra && `A page that is shown in a dialog cannot have "${extra}".`;
}
