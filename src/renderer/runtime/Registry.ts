import type { ComponentType } from 'react';
import type { Json } from '../../contract/json.ts';
import type { WidgetProps } from '../widgets/WidgetProps.ts';

export interface CustomBlockProps {
  /** The answer to the block's `call`, if it has one. */
  data: unknown;
  /** The block's `with`, evaluated. */
  values: Record<string, unknown>;
  settings: Record<string, Json>;
}

/** An application's own widgets and blocks, by the names that its `rattan.yaml` lists. */
export interface Registry {
  widgets?: Record<string, ComponentType<WidgetProps>>;
  blocks?: Record<string, ComponentType<CustomBlockProps>>;
}
