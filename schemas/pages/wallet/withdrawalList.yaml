# yaml-language-server: $schema=../../page.schema.json
title: pages.withdrawalList.title
body:
  - list:
      call: listWithdrawals
      sort: -appliedAt
      filters:
        status: {}
        dates: { parts: [from, to] }
      columns:
        number: { card: title }
        appliedAt: { card: subtitle }
        points: { card: figure }
        fee: {}
        netPoints: {}
        bankName: {}
        status: { card: badge }
        payoutStatus: {}
        decidedAt: { optional: true }
      open: { go: { to: /withdrawalDetail/:id, with: { id: row.id } } }
      actions:
        - { label: pages.withdrawal.action, icon: plus, look: primary, go: /withdrawal }
      empty: pages.withdrawalList.empty
