const ANCHORS: Record<string, string> = { '\\A': '^', '\\z': '$', '\\Z': '$' };

function compiles(pattern: string): boolean {
  try {
    new RegExp(pattern, 'u');
    return true;
  } catch {
    return false;
  }
}

/**
 * Respells a pattern from Ruby, Python, Java or Go for JavaScript's Unicode mode. Gives undefined
 * for one that still does not compile: that check is then left to the API's own server.
 */
export function translatePattern(pattern: string): string | undefined {
  if (compiles(pattern)) return pattern;
  const translated = pattern
    .replaceAll('(?P<', '(?<')
    .replace(/\\./g, (escape) => {
      const character = escape.slice(1);
      const isNeedless = /[^\w^$\\.*+?()[\]{}|/]|_/.test(character);
      const code = character.charCodeAt(0).toString(16).padStart(4, '0');
      return ANCHORS[escape] ?? (isNeedless ? `\\u${code}` : escape);
    })
    // In `[\w-/]` the dash is meant as itself, since a class cannot end a range.
    .replace(/\[(?:\\.|[^\]\\])*\]/g, (set) =>
      set.replace(/(\\[wds])-(?!\])/gi, '$1\\-').replace(/(?<![\\[])-(\\[wds])/gi, '\\-$1'),
    );
  return compiles(translated) ? translated : undefined;
}
