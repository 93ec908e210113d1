/** Whether a key belongs to a Chinese or Japanese input method, and so is not ours to act on. */
export function isComposing({ nativeEvent }: { nativeEvent: KeyboardEvent }): boolean {
  // Safari ends a composition just before the key that ended it, which it marks as 229.
  return nativeEvent.isComposing || nativeEvent.keyCode === 229;
}
