import type { FormStep } from '../../../src/contract/page/block.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import type { FormSource, FormStepSource, SectionSource } from '../../language/block.ts';
import { textOf } from '../compileText.ts';
import type { Cursor } from '../Cursor.ts';
import { listFields, type Listed } from './compileFields.ts';

export interface Layout {
  steps: FormStep[];
  listed: Listed[];
}

/** Reads a form's `fields`, `sections` or `steps` as steps of sections. `given` come from `with`. */
export function compileLayout(
  cursor: Cursor,
  source: FormSource,
  input: Schema,
  given: string[],
): Layout {
  const listed: Listed[] = [];

  function sectionOf(
    place: Cursor,
    section: SectionSource,
    columns = 1,
  ): FormStep['sections'][number] {
    const fields = listFields(place.at('fields'), input, section.fields, given);
    listed.push(...fields);
    return { columns: section.columns ?? columns, fields: fields.map(({ name }) => name) };
  }

  function sectionsOf(place: Cursor, step: FormStepSource): FormStep['sections'] {
    const columns = step.columns ?? source.columns;
    if (!step.sections) return [sectionOf(place, step, columns)];
    if (step.fields) place.at('fields').report('Give either "fields" or "sections", not both.');
    return step.sections.map((section, index) => ({
      ...sectionOf(place.at('sections', index), section, columns),
      title: textOf(place.at('sections', index), section, 'title'),
    }));
  }

  if (!source.steps) return { steps: [{ sections: sectionsOf(cursor, source) }], listed };
  if (source.fields ?? source.sections)
    cursor.at('steps').report('With "steps", the fields belong inside them.');
  const steps = source.steps.map((step, index) => ({
    title: textOf(cursor.at('steps', index), step, 'title'),
    sections: sectionsOf(cursor.at('steps', index), step),
  }));
  return { steps, listed };
}
