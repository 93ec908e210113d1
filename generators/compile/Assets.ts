import { createHash } from 'node:crypto';

/** A site's files by name. Each name is the hash of its content, so it can be cached for good. */
export class Assets extends Map<string, string> {
  add(extension: 'json' | 'js', content: string): string {
    const name = `${createHash('sha256').update(content).digest('hex').slice(0, 20)}.${extension}`;
    this.set(name, content);
    return name;
  }
}
