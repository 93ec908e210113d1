import { fromHundredths, type Hundredths } from '../../contract/amount.ts';
import { pageOf } from '../db/pageOf.ts';
import { Refusal } from '../errors/Refusal.ts';
import type { Data, Input, Model } from '../operations/Handler.ts';
import { DAY, later } from '../time/Clock.ts';
import { dayOf, startOf, type Day } from '../time/days.ts';
import { CATEGORIES } from './kinds.ts';
import { roll } from './roll.ts';

const MOST_DAYS = 1100;

interface Sale {
  orders: number;
  units: number;
  revenue: Hundredths;
  refunds: Hundredths;
}

/** The invented shop's sales. It is closed on Sundays, and has sold nothing after today. */
export function readSales(now: Date, input: Input<'getDemoSales'>): Data<'getDemoSales'> {
  const { from, to, period = 'day', category } = input;
  const length = (startOf(to).getTime() - startOf(from).getTime()) / DAY + 1;
  if (length > MOST_DAYS) throw Refusal.of('errors.rangeTooLong', { limit: MOST_DAYS }, 'to');

  const periods: { date: Day; sales: Sale[] }[] = [];
  for (let index = 0; index < length; index += 1) {
    const day = dayOf(later(startOf(from), index * DAY));
    const weekday = new Date(day).getUTCDay();
    const begins = { day: true, week: weekday === 1, month: day.endsWith('-01') }[period];
    if (begins || index === 0) periods.push({ date: day, sales: [] });
    if (weekday === 0 || day > dayOf(now)) continue;
    const sales = (category ? [category] : CATEGORIES).map((one) => saleOf(day, weekday, one));
    periods.at(-1)?.sales.push(...sales);
  }

  const series = periods.map(({ date, sales }) => ({ date, ...totalOf(sales) }));
  return {
    ...pageOf(series.filter(({ orders }) => orders > 0).reverse(), input),
    summary: totalOf(periods.flatMap(({ sales }) => sales)),
    series,
  };
}

function saleOf(day: Day, weekday: number, category: string): Sale {
  const chance = (what: string, sides: number): number => roll(`${what} ${day} ${category}`, sides);
  const season = roll(day.slice(0, 7), 6);
  const orders = 3 + season + weekday + chance('orders', 12);
  const units = orders + chance('units', orders * 2);
  const price = BigInt(1490 + chance('price', 150) * 10);
  const returned = Math.max(0, chance('returns', 12) - 8);
  return { orders, units, revenue: price * BigInt(units), refunds: price * BigInt(returned) };
}

function totalOf(sales: readonly Sale[]): Model<'DemoSales'> {
  const revenue = sales.reduce((sum, sale) => sum + sale.revenue, 0n);
  const refunds = sales.reduce((sum, sale) => sum + sale.refunds, 0n);
  return {
    orders: sales.reduce((sum, sale) => sum + sale.orders, 0),
    units: sales.reduce((sum, sale) => sum + sale.units, 0),
    revenue: fromHundredths(revenue),
    refunds: fromHundredths(refunds),
    net: fromHundredths(revenue - refunds),
  };
}
