import type { Field } from '../../contract/page/field.ts';
import type { Schema } from '../../contract/schema.ts';

/**
 * What every widget gets, in a form and in a list's filter bar alike. The caller draws the label,
 * the help and the error; a widget draws only its control.
 */
export interface WidgetProps {
  /** For the control that takes the focus. The caller's `<label for>` points at it. */
  id: string;
  /** The ID of the caller's label, for a control that `<label for>` cannot name. */
  labelId: string;
  field: Field;
  schema: Schema;
  /** As it would be sent, or as it was loaded. Null and undefined both mean empty. */
  value: unknown;
  /**
   * Only for a change that the person made. Undefined means empty. Text that is not of the
   * schema's type, such as `12x` for a number, is passed as that text so that it is refused.
   * Where the schema would accept that text, as with broken JSON, it is an `InvalidValue`.
   */
  onChange: (value: unknown) => void;
  /** She has left the control. */
  onBlur?: () => void;
  /** True while something must finish before the form is sent, such as an upload. */
  onBusy?: (isBusy: boolean) => void;
  disabled?: boolean;
  required?: boolean;
  invalid?: boolean;
  /** The IDs of the help and the error. */
  describedBy?: string;
}
