const CONTROLS = 'input:not([type="hidden"]), select, textarea, button, [tabindex="0"]';

/** Puts the focus on an element's main control, or on the element itself if it has none. */
export function focusWithin(element: Element | null | undefined): void {
  if (!(element instanceof HTMLElement)) return;
  const own = document.getElementById(element.dataset.control ?? '');
  const candidates = [own, ...element.querySelectorAll<HTMLElement>(CONTROLS)];
  const hasFocus = candidates.some((candidate) => {
    if (!isPassedOver(candidate)) candidate?.focus();
    return element.contains(document.activeElement);
  });
  if (hasFocus) return;
  element.tabIndex = -1;
  element.focus();
}

/** As with the Tab key, a group of radio buttons is entered at the chosen one. */
function isPassedOver(control: HTMLElement | null): boolean {
  if (!(control instanceof HTMLInputElement) || control.type !== 'radio') return false;
  const group = [...document.getElementsByName(control.name)];
  return !control.checked && group.some((radio) => radio.matches(':checked'));
}
