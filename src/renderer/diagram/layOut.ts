import { hierarchy, tree } from 'd3-hierarchy';
import type { DiagramBlock } from '../../contract/page/diagram.ts';
import type { DiagramNode } from './DiagramNode.ts';
import type { Box, Point } from './geometry.ts';

type Direction = DiagramBlock['direction'];

export interface Placed extends Box {
  node: DiagramNode;
  parent?: Placed;
  /** From 1. */
  level: number;
}

export interface Measures {
  direction: Direction;
  isPhone: boolean;
  /** Of the tallest card. */
  height: number;
}

/** In pixels. On a phone, three cards fit side by side, or two generations. */
const SPACING = {
  down: {
    wide: { card: 164, small: 112, beside: 16, between: 80 },
    phone: { card: 110, small: 100, beside: 6, between: 80 },
  },
  right: {
    wide: { card: 208, small: 208, beside: 12, between: 72 },
    phone: { card: 140, small: 140, beside: 10, between: 44 },
  },
};

/** Gives each node its box, in reading order: a node, then what is under it. */
export function layOut(root: DiagramNode, { direction, isPhone, height }: Measures): Placed[] {
  const { card, small, beside, between } = SPACING[direction][isPhone ? 'phone' : 'wide'];
  const widthOf = ({ kind }: DiagramNode): number => (kind === 'row' ? card : small);
  const tidy = tree<DiagramNode>()
    .nodeSize([1, height + between])
    .separation(
      (a, b) => (widthOf(a.data) + widthOf(b.data)) / 2 + beside * (a.parent === b.parent ? 1 : 2),
    )(hierarchy(root));

  const placed = new Map<DiagramNode | undefined, Placed>();
  let line = 0;
  tidy.eachBefore(({ data: node, parent, depth, x, y }) => {
    const width = widthOf(node);
    // Sideways, a node stands level with its first child, so a long list is read from its start.
    const corner =
      direction === 'down'
        ? { x: x - width / 2, y }
        : { x: depth * (card + between), y: line * (height + beside) };
    if (node.children.length === 0) line += 1;
    const box = { ...corner, width, height };
    placed.set(node, { ...box, node, parent: placed.get(parent?.data), level: depth + 1 });
  });
  return [...placed.values()];
}

const BEND = 10;

/** The SVG path from one box to another: out, across and in, with rounded corners. */
export function linkBetween(from: Box, to: Box, direction: Direction): string {
  // Worked out as if the tree grew down. For one that grows right, the axes are swapped.
  const isDown = direction === 'down';
  const startOf = ({ x, y, width, height }: Box): Point =>
    isDown ? { x: x + width / 2, y } : { x: y + height / 2, y: x };
  const at = (x: number, y: number): string => (isDown ? `${x} ${y}` : `${y} ${x}`);

  const { x, y: top } = startOf(from);
  const y = top + (isDown ? from.height : from.width);
  const end = startOf(to);
  const middle = y + (end.y - y) * (isDown ? 0.45 : 0.65);
  const bend = Math.min(BEND, Math.abs(end.x - x) / 2);
  const aside = Math.sign(end.x - x) * bend;
  return [
    `M${at(x, y)} L${at(x, middle - bend)} Q${at(x, middle)} ${at(x + aside, middle)}`,
    `L${at(end.x - aside, middle)} Q${at(end.x, middle)} ${at(end.x, middle + bend)}`,
    `L${at(end.x, end.y)}`,
  ].join(' ');
}
