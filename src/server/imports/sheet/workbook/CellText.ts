/** Collects the text of one cell or shared string, from its value or its runs. */
export class CellText {
  #text = '';
  #isValue = false;
  /** A Japanese name carries its reading beside it, which is no part of the name. */
  #isReading = false;

  open(tag: string): void {
    if (tag === 'rPh') this.#isReading = true;
    this.#isValue = (tag === 't' || tag === 'v') && !this.#isReading;
  }

  add(text: string): void {
    if (this.#isValue) this.#text += text;
  }

  close(tag: string): void {
    if (tag === 'rPh') this.#isReading = false;
    this.#isValue = false;
  }

  /** Gives what was collected, and starts afresh. */
  take(): string {
    const text = this.#text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
    this.#text = '';
    // A copy, since a slice would keep the whole piece of XML that it came from alive.
    return Buffer.from(text).toString();
  }
}
