import { afterEach, describe, expect, test, vi } from 'vitest';
import { createSealedStorage } from './createSealedStorage.ts';
import { createStorage } from './createStorage.ts';

function setUp() {
  const items = new Map<string, string>();
  const area = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
    removeItem: (key: string) => void items.delete(key),
  } as Storage;
  return { items, area, storage: createStorage(() => area) };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a value lasts its seconds, and is then removed', () => {
  vi.useFakeTimers();
  const { storage, items } = setUp();
  storage.write('brief', { a: 1 }, { seconds: 60 });
  storage.write('lasting', false);
  vi.advanceTimersByTime(59_999);
  expect(storage.read('brief')).toEqual({ a: 1 });
  vi.advanceTimersByTime(1);
  expect([storage.read('brief'), storage.read('lasting')]).toEqual([undefined, false]);
  expect([...items.keys()]).toEqual(['rattan.lasting']);
});

test.each(['{', 'null', '"text"', '[]'])('the damaged entry %s reads as missing', (text) => {
  const { storage, items } = setUp();
  items.set('rattan.x', text);
  expect(storage.read('x')).toBeUndefined();
});

test('a full storage holds the new value in memory, and drops the old one', () => {
  const { storage, area, items } = setUp();
  storage.write('x', 'old');
  area.setItem = () => {
    throw new DOMException('Full', 'QuotaExceededError');
  };
  storage.write('x', 'new');
  expect([storage.read('x'), items.size]).toEqual(['new', 0]);
});

test('applications on one origin do not see each other', () => {
  const { storage, area } = setUp();
  storage.write('session', 'mine');
  expect(createStorage(() => area, '@/other/').read('session')).toBeUndefined();
});

describe('sealed values', () => {
  test('open only with their key, under their name, unaltered', async () => {
    const { storage } = setUp();
    const sealed = createSealedStorage(storage, 'key');
    await sealed.write('x', { name: '陈美玲 secret' });
    const text = storage.read('x') as string;
    expect(atob(text)).not.toContain('secret');
    expect(await createSealedStorage(storage, 'key').read('x')).toEqual({ name: '陈美玲 secret' });
    expect(await createSealedStorage(storage, 'other').read('x')).toBeUndefined();

    storage.write('y', text);
    storage.write('x', (text[0] === 'A' ? 'B' : 'A') + text.slice(1));
    expect([await sealed.read('x'), await sealed.read('y')]).toEqual([undefined, undefined]);
  });

  test('never look the same twice, and can expire', async () => {
    const { storage } = setUp();
    const sealed = createSealedStorage(storage, 'key');
    await sealed.write('x', 1);
    const first = storage.read('x');
    await sealed.write('x', 1);
    expect(storage.read('x')).not.toBe(first);
    await sealed.write('x', 1, { seconds: 0 });
    expect(await sealed.read('x')).toBeUndefined();
  });

  test('stay removed if they were still being sealed', async () => {
    const { storage, items } = setUp();
    const sealed = createSealedStorage(storage, 'key');
    const writing = sealed.write('x', 1);
    sealed.remove('x');
    await writing;
    expect(items.size).toBe(0);
  });

  test('are not written at all without WebCrypto', async () => {
    vi.stubGlobal('crypto', {});
    const { storage, items } = setUp();
    const sealed = createSealedStorage(storage, 'key');
    await sealed.write('x', 'secret');
    expect([await sealed.read('x'), items.size]).toEqual(['secret', 0]);
  });
});
