# yaml-language-server: $schema=../report.schema.json
title: reports.title.dailyIncome
call: getDailyIncomeReport
rowKey: day
sort: -day
filters:
  dates: { parts: [from, to], settings: { preset: thisMonth } }
  memberNo:
    placeholder: reports.wholeCompany
    hide: "!includes(user.permissions, 'admin.report.read')"
caption: data.caption
figures: { gross: {}, net: {} }
chart:
  rows: data.series
  x: day
  series: { gross, net, direct, spot, service, repeat, promotion, layer, pairing, leader, welfare }
  indicator: true
  period: period
columns:
  day:
    card: title
    pin: start
    open: { go: { to: /awards/:day, with: { day: row.day, memberNo: row.memberNo } } }
  direct:
    hide: row.direct == 0
    open:
      go: { to: /awards/:day, with: { day: row.day, award: "'direct'", memberNo: row.memberNo } }
  spot:
    hide: row.spot == 0
    open:
      go: { to: /awards/:day, with: { day: row.day, award: "'spot'", memberNo: row.memberNo } }
  service:
    hide: row.service == 0
    open:
      go: { to: /awards/:day, with: { day: row.day, award: "'service'", memberNo: row.memberNo } }
  repeat:
    hide: row.repeat == 0
    open:
      go: { to: /awards/:day, with: { day: row.day, award: "'repeat'", memberNo: row.memberNo } }
  promotion:
    hide: row.promotion == 0
    open:
      go: { to: /awards/:day, with: { day: row.day, award: "'promotion'", memberNo: row.memberNo } }
  layer:
    hide: row.layer == 0
    open:
      go: { to: /awards/:day, with: { day: row.day, award: "'layer'", memberNo: row.memberNo } }
  pairing:
    hide: row.pairing == 0
    open:
      go: { to: /awards/:day, with: { day: row.day, award: "'pairing'", memberNo: row.memberNo } }
  leader:
    hide: row.leader == 0
    open:
      go: { to: /awards/:day, with: { day: row.day, award: "'leader'", memberNo: row.memberNo } }
  welfare:
    hide: row.welfare == 0
    open:
      go: { to: /awards/:day, with: { day: row.day, award: "'welfare'", memberNo: row.memberNo } }
  debtChange: { hide: row.debtChange == 0 }
  gross: { card: figure, pin: end }
  tax: { optional: true }
  repeatShare: { optional: true }
  net: { optional: true }
