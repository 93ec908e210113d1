/** A number or code without what people put between its characters, in half-width capitals. */
export function compact(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}\p{Cf}−ー()]/gu, '')
    .toUpperCase();
}
