# yaml-language-server: $schema=../../page.schema.json
title: pages.movements.title
body:
  - list:
      call: listMovements
      sort: -at
      filters:
        kind: {}
        cause: {}
        dates: { parts: [from, to] }
      columns:
        at: { card: subtitle }
        cause: { format: text, card: title }
        kind: { format: text, card: subtitle }
        reference: {}
        amount: { signed: true, card: figure, tone: "row.amount > 0 ? 'success' : null" }
        balance: {}
      rowActions:
        - label: awards.explain
          hide: row.cause != 'award'
          go: { to: /awards/:day, with: { day: row.reference } }
      empty: pages.movements.empty
