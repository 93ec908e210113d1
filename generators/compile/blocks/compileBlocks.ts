import { isList } from '../../../src/contract/json.ts';
import type {
  Block,
  GridBlock,
  PanesBlock,
  ReportBlock,
} from '../../../src/contract/page/block.ts';
import type { BlockSource, CommonSource, GridSource } from '../../language/block.ts';
import type { PanesSource, ReportBlockSource } from '../../language/block.ts';
import { compileGuard, compileNames, impliedByAll, impliedByBlocks } from '../compileGuard.ts';
import { compileText, textOf } from '../compileText.ts';
import type { Cursor } from '../Cursor.ts';
import { compileForm } from '../form/compileForm.ts';
import type { Body } from './Body.ts';
import { compileChart } from './compileChart.ts';
import { compileDiagram } from './compileDiagram.ts';
import { compileLinks } from './compileLinks.ts';
import { compileList } from './compileList.ts';
import * as record from './compileRecordBlocks.ts';

type Sources = Required<BlockSource>;
type AnyBody = { [Kind in Block as Kind['type']]: Body<Kind> }[Block['type']];
type Compilers = { [Kind in keyof Sources]: (cursor: Cursor, source: Sources[Kind]) => AnyBody };

// Blocks nest through dialogs, so these modules import each other. Each is looked up when called.
const compilers = (): Compilers => ({
  actions: record.compileActionsBlock,
  cards: (cursor, source) => compileList(cursor, source, 'cards'),
  chart: compileChart,
  custom: record.compileCustom,
  detail: record.compileDetail,
  diagram: compileDiagram,
  form: compileForm,
  grid: compileGrid,
  links: compileLinks,
  list: (cursor, source) => compileList(cursor, source, 'table'),
  preferences: () => ({ type: 'preferences' }),
  report: compileReportBlock,
  stats: record.compileStats,
  steps: (cursor, source) => compilePanes(cursor, source, 'steps'),
  table: record.compileTableBlock,
  tabs: (cursor, source) => compilePanes(cursor, source, 'tabs'),
  text: record.compileTextBlock,
});

export function compileBlocks(cursor: Cursor, sources: BlockSource[]): Block[] {
  return sources.flatMap((source, index) =>
    // The page's schema has seen to it that a block has exactly one key.
    (Object.keys(source) as (keyof Sources)[]).map((kind) =>
      compileBlock(cursor.at(index), kind, (source as Sources)[kind]),
    ),
  );
}

function compileBlock<Kind extends keyof Sources>(
  outer: Cursor,
  kind: Kind,
  source: Sources[Kind],
): Block {
  const cursor = outer.at(kind);
  const common: CommonSource = typeof source === 'string' || isList(source) ? {} : source;
  // Taken first, so that a page's own list is `list` even if a dialog inside it has one too.
  const id = takeId(cursor, kind === 'cards' ? 'list' : kind, common.id);
  const { needs, ...body } = compilers()[kind](cursor, source);
  const block: Block = {
    ...body,
    ...compileGuard(cursor, common, needs),
    ...{ id, span: common.span, title: textOf(cursor, common, 'title') },
  };
  return common.showSource ? besideSource(outer, block) : block;
}

function takeId(cursor: Cursor, kind: string, own: string | undefined): string {
  const { blockIds } = cursor.unit;
  if (own !== undefined && blockIds.has(own))
    cursor.at('id').report(`Another block has the ID "${own}".`);
  let id = own ?? kind;
  for (let count = 2; blockIds.has(id); count += 1) id = `${kind}${count}`;
  blockIds.add(id);
  return id;
}

function besideSource(cursor: Cursor, block: Block): GridBlock {
  const code = cursor.excerpt.replace(
    /^ *showSource: true\n?|, *showSource: true|showSource: true, */m,
    '',
  );
  const source: Block = {
    type: 'text',
    id: `${block.id}Source`,
    code: code.trimEnd(),
    actions: [],
  };
  const { id, span, permissions, roles, hide } = block;
  return {
    ...{ type: 'grid', id: `${id}Example`, span, permissions, roles, hide, columns: 3 },
    body: [{ ...block, span: 2 }, source],
  };
}

function compileGrid(cursor: Cursor, source: GridSource): Body<GridBlock> {
  const body = compileBlocks(cursor.at('body'), source.body);
  return { type: 'grid', columns: source.columns ?? 2, body, needs: impliedByBlocks(body) };
}

function compilePanes(
  cursor: Cursor,
  source: PanesSource,
  type: PanesBlock['type'],
): Body<PanesBlock> {
  const panes = Object.entries(source.panes).map(([name, pane]) => {
    const place = cursor.at('panes', name);
    const body = compileBlocks(place.at('body'), pane.body);
    const title = compileText(place.at('title'), pane.title);
    return { ...compileGuard(place, pane, impliedByBlocks(body)), name, title, body };
  });
  return { type, panes, needs: impliedByAll(panes) };
}

function compileReportBlock(cursor: Cursor, { name }: ReportBlockSource): Body<ReportBlock> {
  const { reports, profile } = cursor.compilation;
  compileNames(cursor.at('name'), 'report', name, cursor.project.reports.keys());
  const report = reports.get(name);
  return {
    type: 'report',
    name,
    needs: report?.list.permissions,
    report: profile.reports ? undefined : report,
  };
}
