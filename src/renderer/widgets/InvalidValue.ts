import type { TextKey } from '../../contract/page/basics.ts';

/**
 * What a widget passes for text that stands for no value at all, where the schema would not refuse
 * the text itself: broken JSON, say. A form that holds one shows `message` and sends nothing.
 */
export class InvalidValue {
  readonly text: string;
  readonly message: TextKey;

  constructor(text: string, message: TextKey) {
    this.text = text;
    this.message = message;
  }
}
