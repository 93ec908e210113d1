import type { Plugin } from 'vite';
import { confineStyles } from './confineStyles.ts';

const PRIME_MODULE = /\/primereact\/([\w/]+)\/\w+\.esm\.js$/;
/** A style sheet in PrimeReact's source. The common one is cut short, before others are added. */
const PRIME_STYLES = /^var (\w*[sS]tyles?) = ("\\n(?:[^"\\]|\\.)*")(\.concat)?/gm;
/** Where PrimeReact decides whether to put a sheet into the document's head. */
const INJECTION = 'if (!document || isLoaded) {';

/**
 * Makes the library's one style sheet fit for a host's page. PrimeReact's own sheets go into it
 * too, as at run time they would style the whole document and replace those of a host's PrimeReact.
 */
export function guestStyles(): Plugin {
  const sheets = new Map<string, string>();
  return {
    name: 'guest-styles',
    transform: {
      filter: { id: PRIME_MODULE },
      handler(code, id) {
        const name = PRIME_MODULE.exec(id)?.[1] ?? '';
        const found = [...code.matchAll(PRIME_STYLES)].map(
          ([, , text = '""', isCutShort]) => String(JSON.parse(text)) + (isCutShort ? '}' : ''),
        );
        // What all components share comes first, for theirs to override.
        sheets.set(name === 'componentbase' ? '' : name, found.join(''));
        if (name !== 'hooks') return code.replace(PRIME_STYLES, 'var $1 = ""$3');
        if (!code.includes(INJECTION)) this.error('PrimeReact adds its styles in a new way.');
        return code.replace(INJECTION, 'if (true) {');
      },
    },
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const file = bundle['style.css'];
        if (file?.type !== 'asset') return this.error('The library has no style sheet.');
        const borrowed = [...sheets.keys()].sort().map((name) => sheets.get(name));
        file.source = confineStyles(Buffer.from(file.source).toString(), borrowed.join(''));
      },
    },
  };
}
