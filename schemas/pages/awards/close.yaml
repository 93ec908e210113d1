# yaml-language-server: $schema=../../page.schema.json
title: closing.title
data:
  close: { call: getCloseStatus }
refresh: { seconds: 1, while: "includes(['due', 'requested', 'running'], close.state)" }
body:
  - text:
      id: failure
      tone: danger
      hide: close.state != 'failed'
      text: { text: closing.failed, values: { day: close.day, cause: close.failure } }
  - detail:
      record: close
      columns: 4
      items:
        state: {}
        lastClosedDay: {}
        day: {}
        dueDays: {}
        step: { format: text, hide: empty(data.step) }
        failedAt: { hide: empty(data.failedAt) }
        progress:
          format: progress
          wide: true
          hide: "!includes(['requested', 'running'], data.state)"
      actions:
        - label: closing.start
          look: primary
          disabled: "!includes(['due', 'failed'], close.state)"
          confirm: { text: closing.startQuestion, values: { day: close.day } }
          call: startClose
          then: { notify: closing.started }
        - label: closing.preview
          icon: eye
          disabled: empty(close.day) || close.state == 'running'
          call: previewNextClose
          then:
            dialog:
              title: closing.preview
              body:
                - text: { id: open, text: closing.unfinished, tone: info, hide: result.isFinished }
                - detail:
                    id: preview
                    record: result.figures
                    columns: 3
                - table:
                    rows: result.awards
                    columns:
                      award: { format: text, card: title }
                      amount: { label: awards.amount }
  - text: { id: about, text: closing.about }
  - list:
      title: closing.closedDays
      call: listCloses
      rowKey: day
      filters:
        dates: { parts: [from, to] }
      columns:
        day: { card: title }
        orders: {}
        refunds: { optional: true }
        netPv: {}
        awarded: { optional: true }
        payees: {}
        gross: { card: figure }
        tax: { optional: true }
        fundAdded: { card: none }
        fundPaid: { card: none }
        fundCut: { optional: true }
        fund: {}
        planVersion: { card: none }
        closedAt: { optional: true }
        closedBy: { optional: true }
      open:
        dialog:
          title: { text: closing.titleOfDay, values: { day: row.day } }
          body:
            - detail: { id: closed, record: row, columns: 3 }
