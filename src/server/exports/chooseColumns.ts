import { isExportable } from '../../contract/export/createSheet.ts';
import type { Column } from '../../contract/page/display.ts';
import { isAllowed, type Viewer } from '../../contract/page/menu.ts';
import { Refusal } from '../errors/Refusal.ts';

/** The named columns in their order, or else those that the screen starts with. */
export function chooseColumns(
  all: readonly Column[],
  names: readonly string[] | undefined,
  viewer: Viewer,
): Column[] {
  const allowed = all.filter((column) => isAllowed(column, viewer));
  const named = names?.map((name) => {
    const column = allowed.find((known) => known.name === name);
    if (!column) throw Refusal.of('errors.unknownColumn', { name }, 'columns');
    return column;
  });

  const chosen = (named ?? allowed.filter(({ optional }) => !optional)).filter(isExportable);
  if (chosen.length === 0) throw Refusal.of('errors.noColumns', {}, 'columns');
  return chosen;
}
