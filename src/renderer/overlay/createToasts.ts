import type { Tone } from '../../contract/page/basics.ts';
import { createStore, type Store } from '../runtime/createStore.ts';

export interface Toast {
  tone: Tone;
  message: string;
}

export interface Toasts extends Pick<Store<Toast[]>, 'get' | 'subscribe'> {
  show: (tone: Tone, message: string) => void;
  dismiss: (toast: Toast) => void;
}

const MOST = 3;
const SHOWN_FOR = { danger: 8000, other: 3500 };

export function createToasts(): Toasts {
  const store = createStore<Toast[]>([]);
  const dismiss = (toast: Toast): void => store.set(store.get().filter((one) => one !== toast));

  function show(tone: Tone, message: string): void {
    const toast = { tone, message };
    // Several blocks often fail for one reason, and once is enough to hear it.
    store.set([...store.get().filter((one) => one.message !== message), toast].slice(-MOST));
    setTimeout(() => dismiss(toast), tone === 'danger' ? SHOWN_FOR.danger : SHOWN_FOR.other);
  }

  return { get: store.get, subscribe: store.subscribe, show, dismiss };
}
