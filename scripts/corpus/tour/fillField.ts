import { isList, type Json } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import type { Tour } from './Tour.ts';
import { all, settle, until } from './waiting.ts';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const controlIn = (cell: HTMLElement): HTMLElement | undefined =>
  all(cell, 'input, textarea, select')[0];

export function isBlank(cell: HTMLElement): boolean {
  const control = controlIn(cell);
  if (!control || cell.querySelector('.rt-chip')) return false;
  if (control.matches('[type=radio], [type=checkbox]')) return !cell.querySelector(':checked');
  return Reflect.get(control, 'value') === '';
}

/** Gives one field a valid value, through its own control. Another seed gives another value. */
export async function fillField(
  tour: Tour,
  cell: HTMLElement,
  name: string,
  declared: Schema,
  seed: number,
): Promise<void> {
  const container = cell.querySelector(':scope > .rt-form-container');
  if (container)
    return all(container, ':scope > .rt-form-add, :scope > .rt-buttons > .rt-form-add')[0]?.click();

  const control = controlIn(cell);
  const widget = (cell.dataset.widget ? cell : all(cell, '[data-widget]')[0])?.dataset.widget;
  if (!control || control.matches(':disabled')) return undefined;
  if (control.matches('[type=radio], [type=checkbox]')) return control.click();
  if (control.matches('[type=file]')) return chooseFile(control);
  if (control.matches('[role=combobox]')) return chooseOption(tour, control);
  if (control instanceof HTMLSelectElement) {
    await settle(tour);
    const choices = [...control.options].filter(({ value }) => value !== '');
    // The first tries keep to the first choice, which is the branch that `schemaAt` finds.
    control.value = choices[Math.max(seed - 4, 0) % choices.length]?.value ?? '';
    return void control.dispatchEvent(new Event('change', { bubbles: true }));
  }

  const schema = declared.oneOf?.find((branch) => branch['x-field']?.widget === widget) ?? declared;
  const value = await tour.host.sample(name, { ...schema, $defs: declared.$defs }, seed);
  if (widget === 'tags' && isList(value)) {
    for (const remove of all(cell, '.rt-chip button').reverse()) await press(remove);
    enter(control, value.map(textOf).join('\t'));
  } else {
    enter(control, widget === 'json' ? JSON.stringify(value) : textOf(value));
  }
  await Promise.resolve();
  return void control.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
}

async function press(button: HTMLElement): Promise<void> {
  button.click();
  await Promise.resolve();
}

function textOf(value: Json): string {
  return typeof value === 'object' ? JSON.stringify(value) : String(value);
}

/** React watches the `value` of the element itself, so the text goes in through its prototype. */
function enter(control: HTMLElement, text: string): void {
  Reflect.set(Object.getPrototypeOf(control) as object, 'value', text, control);
  control.dispatchEvent(new Event('input', { bubbles: true }));
}

function chooseFile(control: HTMLElement): void {
  const bytes = Uint8Array.from(atob(PIXEL), (character) => character.charCodeAt(0));
  const transfer = new DataTransfer();
  transfer.items.add(new File([bytes], 'sample.png', { type: 'image/png' }));
  Reflect.set(control, 'files', transfer.files);
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

async function chooseOption(tour: Tour, control: HTMLElement): Promise<void> {
  control.click();
  await settle(tour);
  const option = await until('an option', () => {
    const list = document.getElementById(control.getAttribute('aria-controls') ?? '');
    return list ? all(list, '[role=option][aria-selected=false]')[0] : undefined;
  });
  await press(option);
  control.blur();
}
