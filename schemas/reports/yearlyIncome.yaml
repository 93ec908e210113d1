# yaml-language-server: $schema=../report.schema.json
title: reports.title.yearlyIncome
call: getYearlyIncomeReport
rowKey: month
pageSize: 40
filters:
  dates: { parts: [from, to], settings: { preset: thisYear } }
  memberNo:
    placeholder: reports.wholeCompany
    hide: "!includes(user.permissions, 'admin.report.read')"
caption: data.caption
figures: { gross: {}, tax: {}, repeatShare: {}, net: {} }
chart: { rows: data.series, x: month, series: { gross, net, tax }, indicator: true }
body:
  - table:
      hide: data.memberNo != null
      rows: data.years
      columns:
        year: { card: title }
        total: {}
        threshold:
          &threshold { label: reports.threshold, value: data.threshold, format: amount, card: none }
        flagged:
          tone: "row.flagged > 0 ? 'warning' : null"
          open: { go: { to: /cp58, with: { year: row.year } } }
  - table:
      hide: data.memberNo == null
      rows: data.years
      columns:
        year: { card: title }
        flagged:
          label: reports.isFlagged
          value: "row.flagged > 0 ? 'CP58' : null"
          card: subtitle
          tone: "'warning'"
        total: {}
        threshold: *threshold
        statement:
          label: reports.statement
          value: row.year
          format: text
          open: { go: { to: /yearStatement, with: { year: row.year, memberNo: data.memberNo } } }
columns:
  month: { card: title }
  gross: { card: figure }
  tax: { hide: row.gross == 0 }
  repeatShare: { hide: row.gross == 0 }
  net: { hide: row.gross == 0 }
