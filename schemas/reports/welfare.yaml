# yaml-language-server: $schema=../report.schema.json
title: reports.title.welfare
call: getWelfareReport
rowKey: key
empty: reports.noWelfare
filters:
  dates: { parts: [from, to], settings: { preset: thisYear } }
  memberNo:
    placeholder: reports.wholeCompany
    hide: "!includes(user.permissions, 'admin.report.read')"
caption: data.caption
figures: { paid: {} }
chart: { rows: data.series, x: month, series: { paid } }
columns:
  month: { card: title }
  level: { card: subtitle }
  rate: {}
  pool: {}
  holders: {}
  share: {}
  paid: { card: figure }
