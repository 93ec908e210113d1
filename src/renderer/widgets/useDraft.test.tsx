import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { useDraft } from './useDraft.ts';

function draw(start: unknown) {
  const onChange = vi.fn();
  function Input({ value }: { value: unknown }) {
    return <input {...useDraft({ value, onChange }, { write: String, read: Number }).input} />;
  }
  const { rerender } = render(<Input value={start} />);
  const input = screen.getByRole('textbox');
  return {
    input,
    onChange,
    type: (value: string) => fireEvent.change(input, { target: { value } }),
    give: (value: unknown) => rerender(<Input value={value} />),
  };
}

test('typing survives an owner that hands values back late', () => {
  const { input, type, give } = draw(0);
  ['1', '12', '12.'].forEach(type);
  for (const value of [0, 1, 12]) {
    give(value);
    expect(input).toHaveValue('12.');
  }
});

test('a value from elsewhere replaces the text, even one that she typed earlier', () => {
  const { input, type, give } = draw(0);
  for (const text of ['1', '12.']) {
    type(text);
    give(Number(text));
  }
  give(1);
  expect(input).toHaveValue('1');
});

test('nothing is passed on until a composition ends', () => {
  const { input, type, onChange } = draw(0);
  fireEvent.compositionStart(input);
  type('yi');
  expect(input).toHaveValue('yi');
  type('1');
  expect(onChange).not.toHaveBeenCalled();
  fireEvent.compositionEnd(input);
  expect(onChange.mock.calls).toEqual([[1]]);
});
