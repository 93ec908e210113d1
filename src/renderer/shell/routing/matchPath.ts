const stepsOf = (path: string): string[] => path.replace(/^\/+|\/+$/g, '').split('/');

function decode(step: string): string {
  try {
    return decodeURIComponent(step);
  } catch {
    // A stray `%` stands for itself.
    return step;
  }
}

/**
 * The values of a pattern's `:parameters` in a path, or undefined if the path does not fit.
 * Letter case and a final slash make no difference.
 */
export function matchPath(pattern: string, path: string): Record<string, string> | undefined {
  const [wanted, given] = [stepsOf(pattern), stepsOf(path)];
  if (wanted.length !== given.length) return undefined;

  const params: [string, string][] = [];
  for (const [at, step] of wanted.entries()) {
    const text = decode(given[at] ?? '');
    const [, name, fixed = step] = /^:(\w+)(.*)$/.exec(step) ?? [];
    const length = name === undefined ? 0 : text.length - fixed.length;
    if (text.slice(length).toLowerCase() !== fixed.toLowerCase()) return undefined;
    if (name === undefined) continue;
    if (length <= 0) return undefined;
    params.push([name, text.slice(0, length)]);
  }
  return Object.fromEntries(params);
}
