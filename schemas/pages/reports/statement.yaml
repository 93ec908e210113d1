# yaml-language-server: $schema=../../page.schema.json
title: { text: reports.statementOf, values: { year: "'' + statement.income.year" } }
permission: [report.read, admin.report.read]
params: { year: integer, memberNo: string }
data:
  statement: { call: getYearStatement, with: { year: params.year, memberNo: params.memberNo } }
body:
  - text: { text: reports.notFinal, tone: info, hide: statement.isFinal }
  - detail:
      record: statement
      columns: 5
      items:
        companyName: {}
        name: {}
        memberNo: {}
        closedDay: { hide: data.isFinal }
        income.broughtForward: { hide: data.income.broughtForward == 0 }
        income.total: {}
      actions:
        - { label: order.print, icon: print, look: primary, print: true }
        - { label: ui.back, back: true }
  - grid:
      columns: 5
      body:
        - table:
            span: 2
            title: reports.byAward
            record: statement
            rows: data.awards
            columns:
              item: { format: text, card: title }
              amount: {}
            footer:
              payout.debtChange: { hide: data.payout.debtChange == 0 }
              payout.gross: {}
        - table:
            span: 3
            title: reports.byMonth
            record: statement
            rows: data.months
            columns:
              month: { card: title }
              gross: {}
              tax: { card: none }
              repeatShare: { card: none }
              net: {}
            footer:
              payout.gross: {}
              payout.tax: {}
              payout.repeatShare: {}
              payout.net: {}
  - text:
      text: { text: reports.isAbove, values: { threshold: statement.threshold } }
      hide: statement.income.flagged == 0
  - text: reports.about.statement
