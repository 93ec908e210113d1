# yaml-language-server: $schema=../report.schema.json
title: reports.title.tax
call: getTaxReport
rowKey: day
sort: -day
filters:
  dates: { parts: [from, to], settings: { preset: thisMonth } }
  memberNo:
    placeholder: reports.wholeCompany
    hide: "!includes(user.permissions, 'admin.report.read')"
caption: data.caption
figures: { gross: {}, tax: {} }
chart: { rows: data.series, x: day, series: { gross, tax }, indicator: true, period: period }
columns:
  day: { card: title }
  gross: {}
  tax: { card: figure }
