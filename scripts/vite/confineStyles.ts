import postcss, { AtRule, Rule, type Root } from 'postcss';

/** Ends every selector. Its weight is more than that of a reset such as `input[type=text]`. */
const INSIDE = ':is(.rattan,html body .rattan *):where(:not(.rt-foreign *))';

const PSEUDO_ELEMENT = /::|:(?=(?:before|after)\b)/;

/**
 * Undoes the host's resets. `revert` also drops what attributes say, which is how pictures are
 * drawn and `hidden` works. CodeMirror adds weaker rules of its own at run time.
 */
const RESET = `
:where(:not(svg, svg *, .cm-editor, .cm-editor *)), ::before, ::after, ::placeholder { all: revert; }
:where(svg, svg *) { display: revert; margin: revert; padding: revert; border: revert; }
:where([hidden]) { display: none; }
:where(.rattan) { --rt-rem: max(1rem, 16px); }
`;

/**
 * One style sheet that can stand in someone else's page: it styles nothing outside `.rattan`, and
 * shares no font or animation name. Any of `own` outweighs all of `borrowed`.
 */
export function confineStyles(own: string, borrowed = ''): string {
  const sheet = postcss.root();
  sheet.append(postcss.parse(RESET), weightless(borrowed), postcss.parse(own));
  sheet.walkComments((comment) => void comment.remove());
  eachSelector(sheet, (subject) => subject + INSIDE);
  renameAnimations(sheet);
  sheet.walkDecls((declaration) => {
    const { prop, value } = declaration;
    if (prop === 'font-family') declaration.value = value.replace('primeicons', 'rt-icons');
    // Many hosts shrink the root's font to 10 px. A reader's larger one still counts.
    else if (prop !== '--rt-rem' && prop !== 'src') {
      declaration.value = value.replace(/(-?[\d.]+)rem\b/g, 'calc($1 * var(--rt-rem))');
    }
  });
  return sheet.toString();
}

/** In a layer these rules would lose to the reset, so they are given no weight instead. */
function weightless(css: string): Root {
  const sheet = postcss.parse(css);
  sheet.walkAtRules('layer', (layer) => void layer.replaceWith(layer.nodes ?? []));
  eachSelector(sheet, (subject) => `:where(${subject || '*'})`);
  return sheet;
}

/** Changes each selector up to its pseudo-element. A nested rule is already held by its parent. */
function eachSelector(sheet: Root, change: (subject: string) => string): void {
  sheet.walkRules((rule) => {
    if (isNested(rule)) return;
    rule.selectors = rule.selectors.map((selector) => {
      const end = PSEUDO_ELEMENT.exec(selector)?.index ?? selector.length;
      return change(selector.slice(0, end)) + selector.slice(end);
    });
  });
}

function isNested({ parent }: Rule | AtRule): boolean {
  if (parent instanceof AtRule) return parent.name.endsWith('keyframes') || isNested(parent);
  return parent instanceof Rule;
}

function renameAnimations(sheet: Root): void {
  const names = new Set<string>();
  sheet.walkAtRules(/keyframes$/, (frames) => {
    if (frames.params.startsWith('rt-')) return;
    names.add(frames.params);
    frames.params = `rt-${frames.params}`;
  });
  sheet.walkDecls(/animation(-name)?$/, (declaration) => {
    const rename = (word: string): string => (names.has(word) ? `rt-${word}` : word);
    declaration.value = declaration.value.replace(/[\w-]+/g, rename);
  });
}
