# yaml-language-server: $schema=../report.schema.json
title: reports.title.income
call: getIncomeReport
rowKey: item
filters:
  dates: { parts: [from, to], settings: { preset: thisMonth } }
  memberNo:
    placeholder: reports.wholeCompany
    hide: "!includes(user.permissions, 'admin.report.read')"
caption: data.caption
figures: { gross: {}, tax: {}, repeatShare: {}, net: {} }
chart: { rows: data.awards, x: item, series: { amount } }
columns:
  item: { format: text, card: title }
  reversed: { hide: row.reversed == 0 }
  amount: { card: figure, summary: summary.net, sort: false }
