# yaml-language-server: $schema=../report.schema.json
title: reports.title.ranking
call: getRankingReport
rowKey: place
filters:
  dates: { parts: [from, to], settings: { preset: thisMonth } }
  by: { required: true }
  memberNo:
    placeholder: reports.wholeCompany
    hide: "!includes(user.permissions, 'admin.report.read')"
caption: data.caption
figures:
  ownRank: { hide: empty(summary.own) }
  own.income: { hide: empty(summary.own) }
  own.sales: { hide: empty(summary.own) }
  own.growth: { hide: empty(summary.own) }
columns:
  rank: { card: figure, width: 90, sort: false }
  name: { card: title, tone: "row.isOwn ? 'success' : null" }
  memberNo: { card: subtitle, permission: admin.report.read }
  income: {}
  sales: {}
  growth: {}
