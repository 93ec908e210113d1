import { contrast, mix } from './colour.ts';

export type Theme = 'light' | 'dark';

const AA = 4.5;
const STEPS = 50;
const WHITE = '#ffffff';
const BLACK = '#000000';

/** A little harder to read on than any surface of tokens.css, when hovered or tinted. */
const HARDEST_SURFACE = { light: '#e0e0e0', dark: '#383e46' };

type Variables = Record<'--rt-accent' | '--rt-on-accent' | '--rt-accent-text', string>;

/** The variables for a theme colour, such that text on it and text in it both meet WCAG AA. */
export function accentVariables(accent: string, theme: Theme): Variables {
  const ink = theme === 'dark' ? WHITE : BLACK;
  const shades = Array.from({ length: STEPS }, (_, step) => mix(accent, ink, step / STEPS));
  return {
    '--rt-accent': accent,
    // Whatever white fails on, black passes on.
    '--rt-on-accent': contrast(accent, WHITE) >= AA ? WHITE : BLACK,
    '--rt-accent-text': shades.find((one) => contrast(one, HARDEST_SURFACE[theme]) >= AA) ?? ink,
  };
}
