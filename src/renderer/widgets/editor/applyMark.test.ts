import { expect, test } from 'vitest';
import { applyMark, type Mark } from './applyMark.ts';

const BOLD = { before: '**', after: '**' };
const LIST = { line: '- ' };

// Angle brackets stand around the selection.
test.each<[string, Mark, string]>([
  ['a <big >cat', BOLD, 'a **<big>** cat'],
  ['a **<big>** cat', BOLD, 'a <big> cat'],
  ['a <>', BOLD, 'a **<>**'],
  ['top\no<ne\ntwo>', LIST, 'top\n<- one\n- two>'],
  ['<- one\n- two>', LIST, '<one\ntwo>'],
  ['one<>', LIST, '- one<>'],
])('%j with %j gives %j', (given, mark, wanted) => {
  const selection = {
    text: given.replace(/[<>]/g, ''),
    start: given.indexOf('<'),
    end: given.indexOf('>') - 1,
  };
  const { text, start, end } = applyMark(selection, mark);
  expect(`${text.slice(0, start)}<${text.slice(start, end)}>${text.slice(end)}`).toBe(wanted);
});
