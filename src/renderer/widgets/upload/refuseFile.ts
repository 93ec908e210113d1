export interface FileLimits {
  /** In bytes. */
  maxSize: number | undefined;
  /** As in HTML: extensions and media types, such as `.pdf,image/*`. */
  accept: string | undefined;
}

/** Why a file is not worth sending, if it is not. The server has the last word on the rest. */
export function refuseFile(
  file: Pick<File, 'name' | 'size' | 'type'>,
  { maxSize, accept }: FileLimits,
): 'widgets.upload.wrongType' | 'widgets.upload.empty' | 'widgets.upload.tooLarge' | undefined {
  const patterns = accept?.toLowerCase().match(/[^\s,]+/g) ?? [];
  const fits = (pattern: string): boolean => {
    if (pattern.startsWith('.')) return file.name.toLowerCase().endsWith(pattern);
    if (pattern === '*/*') return true;
    return pattern.endsWith('/*')
      ? file.type.startsWith(pattern.slice(0, -1))
      : file.type === pattern;
  };
  if (patterns.length > 0 && !patterns.some(fits)) return 'widgets.upload.wrongType';
  if (file.size === 0) return 'widgets.upload.empty';
  return maxSize !== undefined && file.size > maxSize ? 'widgets.upload.tooLarge' : undefined;
}

/** A size for people. Limits are usually set in powers of two, so a megabyte is 1024 kB. */
export function writeSize(bytes: number): string {
  const power = [3, 2, 1].find((one) => bytes >= 1024 ** one) ?? 0;
  // Cut, not rounded: a file of the size shown must pass.
  return `${Math.floor((bytes / 1024 ** power) * 10) / 10} ${['B', 'kB', 'MB', 'GB'][power]}`;
}
