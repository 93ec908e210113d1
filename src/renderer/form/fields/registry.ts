import { createSchemaUtils, englishStringTranslator } from '@rjsf/utils';
import type { Registry, TemplatesType, ValidatorType } from '@rjsf/utils';
import type { FieldState } from '../state/FormState.ts';
import { Cell } from './Cell.tsx';
import { NodeField } from './NodeField.tsx';

function refuse(): never {
  throw new Error('RJSF only draws. A form is judged by checkInput.');
}

const validator: ValidatorType<FieldState> = {
  isValid: refuse,
  rawValidation: refuse,
  validateFormData: refuse,
};

/** Labels, help and errors are drawn by the fields, in the frame that filter bars use too. */
const Nothing = (): null => null;
const templates: Partial<TemplatesType<FieldState>> = {
  FieldTemplate: Cell,
  DescriptionFieldTemplate: Nothing,
  FieldHelpTemplate: Nothing,
  FieldErrorTemplate: Nothing,
};

/** Made here rather than by RJSF's `Form`, which would bring its whole stock theme along. */
export const registry: Registry<FieldState> = {
  fields: { node: NodeField },
  // The others belong to RJSF's own fields, which are not registered.
  templates: templates as TemplatesType<FieldState>,
  widgets: {},
  formContext: {},
  rootSchema: {},
  schemaUtils: createSchemaUtils(validator, {}),
  translateString: englishStringTranslator,
  globalFormOptions: {
    idPrefix: '',
    idSeparator: '-',
    experimental_componentUpdateStrategy: 'always',
  },
};
