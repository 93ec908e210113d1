# yaml-language-server: $schema=../report.schema.json
title: reports.title.region
call: getRegionReport
rowKey: key
filters:
  dates: { parts: [from, to], settings: { preset: thisYear } }
  memberNo:
    placeholder: reports.wholeCompany
    hide: "!includes(user.permissions, 'admin.report.read')"
caption: data.caption
figures: { members: {}, newMembers: {}, orders: {}, sales: {} }
chart:
  rows: data.regions
  x: state
  series: { sales, members, newMembers, orders, pv }
  indicator: true
columns:
  country: { card: subtitle }
  state: { card: title }
  members: {}
  newMembers: {}
  orders: {}
  pv: {}
  sales: { card: figure }
