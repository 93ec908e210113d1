import { onTestFinished, vi } from 'vitest';

/** Collects the files that a page saves, which jsdom would drop. */
export function catchDownloads() {
  const files: { name: string; content: Blob }[] = [];
  let content: Blob;
  const spies = [
    vi.spyOn(URL, 'createObjectURL').mockImplementation((blob) => {
      content = blob as Blob;
      return 'blob:file';
    }),
    vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function (
      this: HTMLAnchorElement,
    ) {
      files.push({ name: this.download, content });
    }),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  return files;
}
