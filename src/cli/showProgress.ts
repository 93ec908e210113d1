const BAR_LENGTH = 25;

interface Output {
  isTTY?: boolean;
  write: (text: string) => unknown;
}

/** Shows a share from 0 to 1: on a terminal as one bar that grows, in a log as a line per tenth. */
export function showProgress(title: string, output: Output): (share: number) => void {
  const step = output.isTTY ? 1 : 10;
  let shown: number | undefined;
  return (share) => {
    const percent = Math.floor((share * 100) / step) * step;
    if (percent === shown) return;
    shown = percent;
    const bar = '#'.repeat(Math.floor(share * BAR_LENGTH)).padEnd(BAR_LENGTH, '.');
    const ending = percent === 100 ? '\n' : '';
    output.write(
      output.isTTY ? `\r${title} [${bar}] ${percent}%${ending}` : `${title}: ${percent}%\n`,
    );
  };
}
