export interface Film {
  /** Lossy WebP pictures with no transparency. Each holds one VP8 key frame. */
  frames: Buffer[];
  /** The width and the height. */
  size: number;
  millisecondsEach: number;
}

/** A WebP file's headers end here, and its VP8 frame begins. */
const FRAME_START = 20;

function whole(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** An EBML element: its ID, its length in four bytes, and its content. */
function element(id: string, ...parts: (Buffer | number | string)[]): Buffer {
  const content = Buffer.concat(
    parts.map((part) => (typeof part === 'number' ? whole(part) : Buffer.from(part))),
  );
  return Buffer.concat([Buffer.from(id, 'hex'), whole(0x1000_0000 + content.length), content]);
}

/** Joins pictures into a silent video of at most 32 seconds, which needs no encoder. */
export function writeWebm({ frames, size, millisecondsEach }: Film): Buffer {
  const duration = Buffer.alloc(8);
  duration.writeDoubleBE(frames.length * millisecondsEach);
  const blocks = frames.map((webp, index) => {
    // Track 1, the frame's time, and the flag of a key frame.
    const head = Buffer.from([0x81, 0, 0, 0x80]);
    head.writeInt16BE(index * millisecondsEach, 1);
    const frame = webp.subarray(FRAME_START, FRAME_START + webp.readUInt32LE(FRAME_START - 4));
    return element('a3', head, frame);
  });

  const header = element(
    '1a45dfa3',
    element('4282', 'webm'),
    element('4287', 2),
    element('4285', 2),
  );
  const info = element('1549a966', element('2ad7b1', 1_000_000), element('4489', duration));
  const video = element('e0', element('b0', size), element('ba', size));
  const track = element(
    'ae',
    element('d7', 1),
    element('73c5', 1),
    element('83', 1),
    element('86', 'V_VP8'),
    video,
  );
  const cluster = element('1f43b675', element('e7', 0), ...blocks);
  return Buffer.concat([header, element('18538067', info, element('1654ae6b', track), cluster)]);
}
