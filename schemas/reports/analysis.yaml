# yaml-language-server: $schema=../report.schema.json
title: reports.title.analysis
call: getAnalysisReport
rowKey: day
sort: -day
filters:
  dates: { parts: [from, to], settings: { preset: thisMonth } }
  memberNo:
    placeholder: reports.wholeCompany
    hide: "!includes(user.permissions, 'admin.report.read')"
caption: data.caption
chart:
  rows: data.series
  x: day
  series: { gross, net, sales, pv, orders, countedPv, newMembers }
  indicator: true
  period: period
columns:
  day: { card: title }
  gross: {}
  net: {}
  sales: {}
  pv: {}
  orders: {}
  countedPv: {}
  newMembers: {}
