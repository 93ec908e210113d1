# yaml-language-server: $schema=../../page.schema.json
title: pages.dashboard.title
permission: common.session
body:
  - stats:
      title: { text: pages.dashboard.greeting, values: { name: user.infoName } }
      permission: wallet.read
      call: getUserBaseInfo
      items:
        balances.bonus: { icon: wallet }
        held.bonus: { label: pages.dashboard.held, icon: hourglass }
        balances.order: { icon: ticket }
        balances.shopping: { icon: shopping-bag }
      actions:
        - { label: shop.title, icon: shopping-bag, look: primary, go: /shopping }
        - { label: pages.wallet.title, icon: wallet, go: /wallet }
        - { label: team.title, icon: users, go: /myTeam }
        - { label: awards.mine, icon: trophy, go: /awards }
  - list:
      title: pages.dashboard.recent
      call: listMovements
      pageSize: 10
      export: false
      columns:
        at: { format: relative, sort: false, card: subtitle }
        cause: { format: text, card: title }
        kind: { format: text, card: subtitle }
        amount:
          { signed: true, sort: false, card: figure, tone: "row.amount > 0 ? 'success' : null" }
      empty: pages.movements.empty

  - stats:
      title: { text: pages.dashboard.greeting, values: { name: user.infoName } }
      call: listApplications
      with: { status: "'pending'", pageSize: 1 }
      items:
        total: { label: pages.dashboard.waiting, icon: inbox }
      actions:
        - { label: pages.approvals.title, look: primary, go: /approvals }
        - { label: shipping.title, go: /allOrders, permission: admin.order.ship }
  - list:
      id: log
      title: pages.dashboard.activity
      call: listLog
      pageSize: 10
      export: false
      columns:
        at: { format: relative, sort: false, card: subtitle }
        actorName: {}
        action: { format: text, card: title }
        subject: {}
