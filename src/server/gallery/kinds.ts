import type { Model } from '../operations/Handler.ts';
import type { Shape } from './draw.ts';

export interface Kind {
  name: string;
  category: Model<'DemoCategory'>;
  shape: Shape;
  color: string;
  /** Of the classic edition, in whole Ringgit. */
  price: number;
}

/** The invented shop's kinds of goods. Each name has its text under `demo.kind`. */
export const KINDS: readonly Kind[] = [
  { name: 'coffee', category: 'drinks', shape: 'pouch', color: '#92400e', price: 19 },
  { name: 'rice', category: 'pantry', shape: 'pouch', color: '#4d7c0f', price: 32 },
  { name: 'mug', category: 'kitchen', shape: 'mug', color: '#0f766e', price: 24 },
  { name: 'lamp', category: 'home', shape: 'lamp', color: '#b45309', price: 89 },
  { name: 'soap', category: 'care', shape: 'bar', color: '#15803d', price: 9 },
  { name: 'notebook', category: 'stationery', shape: 'book', color: '#1d4ed8', price: 14 },
  { name: 'tea', category: 'drinks', shape: 'box', color: '#166534', price: 16 },
  { name: 'honey', category: 'pantry', shape: 'jar', color: '#a16207', price: 45 },
  { name: 'bowl', category: 'kitchen', shape: 'bowl', color: '#be123c', price: 18 },
  { name: 'basket', category: 'home', shape: 'basket', color: '#9a3412', price: 58 },
  { name: 'shampoo', category: 'care', shape: 'bottle', color: '#0e7490', price: 27 },
  { name: 'pencil', category: 'stationery', shape: 'pencil', color: '#c2410c', price: 12 },
  { name: 'juice', category: 'drinks', shape: 'bottle', color: '#3f6212', price: 8 },
  { name: 'sauce', category: 'pantry', shape: 'bottle', color: '#b91c1c', price: 7 },
  { name: 'flask', category: 'kitchen', shape: 'bottle', color: '#475569', price: 62 },
  { name: 'candle', category: 'home', shape: 'candle', color: '#7e22ce', price: 35 },
  { name: 'cream', category: 'care', shape: 'tube', color: '#be185d', price: 21 },
  { name: 'ink', category: 'stationery', shape: 'jar', color: '#3730a3', price: 29 },
  { name: 'cocoa', category: 'drinks', shape: 'jar', color: '#78350f', price: 22 },
  { name: 'biscuits', category: 'pantry', shape: 'box', color: '#ca8a04', price: 11 },
  { name: 'lunchBox', category: 'kitchen', shape: 'box', color: '#0369a1', price: 39 },
  { name: 'umbrella', category: 'home', shape: 'umbrella', color: '#4338ca', price: 42 },
  { name: 'bathSalt', category: 'care', shape: 'pouch', color: '#6d28d9', price: 26 },
  { name: 'diary', category: 'stationery', shape: 'book', color: '#9f1239', price: 33 },
];

export const CATEGORIES = [...new Set(KINDS.map(({ category }) => category))];
