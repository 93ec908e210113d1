const graphemes = new Intl.Segmenter();

/** Enough of a name to recognise somebody one knows: `T** W** L***`, `陈**`. */
export function maskName(name: string): string {
  return name.replace(/\S+/gu, (word) => {
    const [first, ...rest] = graphemes.segment(word);
    return `${first?.segment ?? ''}${'*'.repeat(rest.length)}`;
  });
}

/** `+6012****789` */
export function maskPhone(phone: string): string {
  return `${phone.slice(0, 5)}****${phone.slice(-3)}`;
}
