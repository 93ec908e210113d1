/** For the typed callers of isBuilt.js, which must itself run before anything is installed. */
export function isBuilt(part: string): boolean;
