# yaml-language-server: $schema=../report.schema.json
title: reports.title.performance
call: getPerformanceReport
rowKey: day
sort: -day
filters:
  dates: { parts: [from, to], settings: { preset: thisMonth } }
  memberNo:
    placeholder: reports.wholeCompany
    hide: "!includes(user.permissions, 'admin.report.read')"
caption: data.caption
figures: { joining: {}, upgrade: {}, repeat: {}, areaPv: {} }
chart:
  rows: data.series
  x: day
  series: { areaPv, left, right, third, sales, pv }
  indicator: true
  period: period
body:
  - table:
      rows: data.areas
      hide: empty(data.areas)
      columns:
        position: { label: team.area, format: text, card: title }
        people: {}
        layers: { card: none }
        newPeople: { card: none }
        newVolume: {}
        carry: {}
columns:
  day: { card: title, pin: start }
  joining: { hide: row.joining == 0 }
  joiningPv: { hide: row.joiningPv == 0 }
  upgrade: { hide: row.upgrade == 0 }
  upgradePv: { hide: row.upgradePv == 0 }
  repeat: { hide: row.repeat == 0 }
  repeatPv: { hide: row.repeatPv == 0 }
  left: { hide: row.left == 0 }
  right: { hide: row.right == 0 }
  third: { hide: row.third == 0 }
  carryLeft: { optional: true }
  carryRight: { optional: true }
  carryThird: { optional: true }
