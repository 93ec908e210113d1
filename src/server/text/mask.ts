const graphemes = new Intl.Segmenter();

/** Enough of a name to recognise somebody one knows: `T** W** L***`, `陈**`. */
export function maskName(name: string): string {
  return name.replace(/\S+/gu, (word) => {
    const [first, ...rest] = graphemes.segment(word);
    return `${first?.segment ?? ''}${'*'.repeat(rest.length)}`;
  });
}

/** A written number with its prefix and last three digits alone: `012-*** *789`. */
export function maskPhone(written: string): string {
  return written.replace(/(?<=.{3})\d(?=.{3})/g, '*');
}
