import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { compilationOf } from '../../../../generators/compile/compileAlone.ts';
import { answerShape } from '../../../../generators/compile/operations.ts';
import { itemOf, propertiesOf, shapeAt } from '../../../../generators/compile/shapes.ts';
import { packageRoot } from '../../../../generators/packageRoot.ts';
import { CONTAINERS, WIDGETS } from '../../../contract/page/field.ts';
import type { Schema } from '../../../contract/schema.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';

const namesIn = (shape: Schema): string[] => [...propertiesOf(shape).keys()];

/** The page language, and every name that the live project gives a page to use. */
export async function vocabularyOf({ publications, language }: Call): Promise<Model<'Vocabulary'>> {
  const compilation = compilationOf(publications.live.compiled);
  const { contract, settings, dictionaries, reports } = compilation.project;
  const schema = await readFile(path.join(packageRoot, 'schemas/page.schema.json'), 'utf8');

  const operations = [...contract.operations.values()].map((operation) => {
    const answer = answerShape(compilation, operation);
    const rows = shapeAt(answer, settings.profile?.list?.rows ?? '') ?? {};
    const { id, summary = '', input } = operation;
    const columns = namesIn(itemOf(rows));
    return { id, summary, columns, inputs: namesIn(input), answer: namesIn(answer) };
  });

  return {
    schema: JSON.parse(schema) as Record<string, unknown>,
    operations,
    texts: publications.files.project.texts[language] ?? {},
    widgets: [...WIDGETS, ...CONTAINERS, ...(settings.widgets ?? [])],
    blocks: settings.blocks ?? [],
    dictionaries: Object.keys(dictionaries),
    permissions: [...contract.permissions],
    roles: settings.roles ?? [],
    routes: [...compilation.routes.keys()],
    reports: [...reports.keys()],
  };
}
