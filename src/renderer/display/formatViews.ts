import type { ComponentType } from 'react';
import type { Display, Format } from '../../contract/page/display.ts';
import type { FormatProps } from './FormatProps.ts';
import { BooleanValue } from './formats/BooleanValue.tsx';
import { ColorValue } from './formats/ColorValue.tsx';
import { FileValue } from './formats/FileValue.tsx';
import { GalleryValue } from './formats/GalleryValue.tsx';
import { ImageValue } from './formats/ImageValue.tsx';
import { JsonValue } from './formats/JsonValue.tsx';
import { LabelValue } from './formats/LabelValue.tsx';
import { LinkValue } from './formats/LinkValue.tsx';
import { MarkdownValue } from './formats/MarkdownValue.tsx';
import { ProgressValue } from './formats/ProgressValue.tsx';
import { QrValue } from './formats/QrValue.tsx';
import { RelativeValue } from './formats/RelativeValue.tsx';
import { VideoValue } from './formats/VideoValue.tsx';
import { WrittenValue } from './formats/WrittenValue.tsx';

const formatViews: Record<Format, ComponentType<FormatProps>> = {
  text: WrittenValue,
  number: WrittenValue,
  amount: WrittenValue,
  percent: WrittenValue,
  progress: ProgressValue,
  date: WrittenValue,
  month: WrittenValue,
  time: WrittenValue,
  dateTime: WrittenValue,
  relative: RelativeValue,
  boolean: BooleanValue,
  tag: LabelValue,
  image: ImageValue,
  gallery: GalleryValue,
  video: VideoValue,
  file: FileValue,
  link: LinkValue,
  color: ColorValue,
  markdown: MarkdownValue,
  qr: QrValue,
  json: JsonValue,
};

/** The view that draws one of a display's values. */
export function viewOf({ format, dictionary, options }: Display): ComponentType<FormatProps> {
  return dictionary !== undefined || options ? LabelValue : formatViews[format];
}
