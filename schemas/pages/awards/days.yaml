# yaml-language-server: $schema=../../page.schema.json
title: { text: awards.titleOf, values: { name: standing.name, memberNo: standing.memberNo } }
params: { memberNo: string }
data:
  standing: { call: getAwardStanding, with: { memberNo: params.memberNo } }
body:
  - text:
      id: debt
      tone: warning
      hide: standing.owed == 0
      text: { text: awards.debt, values: { owed: standing.owed, day: standing.owedSince } }
      actions:
        - label: awards.whyOwed
          dialog:
            body:
              - list:
                  id: reversals
                  call: listAwardLines
                  with:
                    { memberNo: standing.memberNo, from: standing.owedSince, onlyReversals: true }
                  columns: &line
                    day: { card: subtitle, width: 120 }
                    award: { format: text, card: title, width: 200 }
                    explanation: { card: subtitle, width: 600 }
                    amount:
                      {
                        label: awards.amount,
                        signed: true,
                        card: figure,
                        tone: "row.amount < 0 ? 'danger' : null",
                      }
  - stats:
      call: listAwardDays
      with: { memberNo: standing.memberNo, pageSize: 1 }
      record: data.summary
      items:
        gross: { label: awards.grossSoFar }
        net: {}
        repeat: {}
        lastClosedDay: { label: awards.closedThrough, value: standing.lastClosedDay, format: date }
  - tabs:
      panes:
        days:
          title: awards.byDay
          body:
            - list:
                id: days
                call: listAwardDays
                with: { memberNo: standing.memberNo }
                rowKey: day
                empty: awards.none
                filters:
                  dates: { parts: [from, to] }
                columns:
                  day: { card: title }
                  awarded: { tone: "row.awarded < 0 ? 'danger' : null" }
                  repaid: { hide: row.repaid == 0 }
                  gross: {}
                  tax: {}
                  repeat: {}
                  net: { card: figure }
                  owed: { optional: true }
                open:
                  go: { to: /awards/:day, with: { day: row.day, memberNo: params.memberNo } }
        lines:
          title: awards.byLine
          body:
            - list:
                id: lines
                call: listAwardLines
                with: { memberNo: standing.memberNo }
                empty: awards.none
                filters:
                  award: {}
                  dates: { parts: [from, to] }
                  onlyReversals: { widget: checkbox }
                columns: *line
                open:
                  go: { to: /awards/:day, with: { day: row.day, memberNo: params.memberNo } }
