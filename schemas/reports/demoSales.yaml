# yaml-language-server: $schema=../report.schema.json
title: gallery.list.sales
call: getDemoSales
rowKey: date
sort: -date
filters:
  days:
    label: gallery.list.days
    widget: dateRange
    parts: [from, to]
    settings: { preset: thisMonth }
  category:
figures:
  revenue: { icon: wallet }
  refunds: { icon: replay }
  net: { icon: chart-line }
chart:
  rows: data.series
  x: date
  series: { net, revenue, orders, units }
  indicator: true
  period: period
columns:
  date: { card: title }
  orders:
  units:
  revenue:
  refunds:
  net: { card: figure }
