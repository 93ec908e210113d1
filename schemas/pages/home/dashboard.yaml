# yaml-language-server: $schema=../../page.schema.json
title: pages.dashboard.title
permission: common.session
body:
  # A member's. Blocks that make the same call share its answer.
  - grid:
      permission: dashboard.read
      columns: 3
      body:
        - stats:
            span: 2
            banner: true
            title: &greeting { text: pages.dashboard.greeting, values: { name: user.infoName } }
            permission: wallet.read
            call: getUserBaseInfo
            items:
              balances.bonus: {}
              balances.order: {}
              balances.shopping: {}
              held.bonus: { label: fields.held, hide: data.held.bonus == 0 }
            actions:
              - { label: pages.transfer.title, icon: send, look: primary, go: /transfer }
              - { label: pages.withdrawal.title, icon: money-bill, go: /withdrawal }
              - { label: pages.remittance.title, icon: plus-circle, go: /remittance }
              - { label: pages.wallet.title, icon: wallet, go: /wallet }
        - links:
            title: menu.shortcuts
            layout: tiles
            items:
              - { text: shop.title, icon: shopping-bag, open: { go: /shopping } }
              - { text: order.listTitle, icon: receipt, open: { go: /orderlist } }
              - { text: awards.mine, icon: trophy, open: { go: /awards } }
              - { text: team.title, icon: users, open: { go: /myTeam } }
              - { text: registration.title, icon: user-plus, open: { go: /memregister } }
              - { text: applicationKind.upgrade, icon: arrow-circle-up, open: { go: /memupgrade } }
              - { text: pages.conversion.title, icon: sync, open: { go: /conversion } }
              - { text: feedback.title, icon: comments, open: { go: /feedback } }
        - grid:
            span: 2
            columns: 1
            body:
              - links:
                  id: attention
                  title: dashboard.attention
                  call: getAttention
                  items:
                    - text: { text: dashboard.debt, values: { owed: data.owed } }
                      hide: data.owed == 0
                      icon: exclamation-triangle
                      tone: "'danger'"
                      open: { go: /awards }
                    - text: dashboard.unpaid
                      count: data.unpaidOrders
                      icon: clock
                      tone: "'warning'"
                      open: { go: { to: /orderlist, with: { tabs: "'unpaid'" } } }
                    - text: dashboard.noTransactionPassword
                      hide: '!data.lacksTransactionPassword'
                      icon: lock
                      tone: "'warning'"
                      open: { go: /security }
                    - text: dashboard.parcels
                      count: data.parcels
                      icon: truck
                      open: { go: { to: /orderlist, with: { tabs: "'toReceive'" } } }
                    - each: data.applications
                      hide: row.kind != 'withdrawal'
                      value: row.text
                      notes: &application { number: { label: approvals.shortNumber }, reason: {} }
                      icon: money-bill
                      tone: &outcome "row.status == 'rejected' ? 'danger' : 'info'"
                      open: { go: { to: /withdrawalDetail/:id, with: { id: row.id } } }
                    - each: data.applications
                      hide: row.kind != 'remittance'
                      value: row.text
                      notes: *application
                      icon: plus-circle
                      tone: *outcome
                      open: { go: /remittance }
                    - each: data.applications
                      hide: row.kind != 'refund'
                      value: row.text
                      notes: *application
                      icon: replay
                      tone: *outcome
                      open: { go: { to: /orderDetail/:id, with: { id: row.orderId } } }
                    - each: data.applications
                      hide: row.kind != 'upgrade'
                      value: row.text
                      notes: *application
                      icon: arrow-circle-up
                      tone: *outcome
                      open: { go: /memupgrade }
                    - each: data.applications
                      hide: row.kind != 'serviceCenter'
                      value: row.text
                      notes: *application
                      icon: shop
                      tone: *outcome
                      open: { go: /serviceCenter }
                    - text:
                        text: account.levelWaits
                        values: { level: data.waitingLevel.name, day: data.waitingLevel.earnsFrom }
                      hide: empty(data.waitingLevel)
                      icon: hourglass
                      tone: "'info'"
                      open: { go: /usercenter }
                    - text: dashboard.noCollectionAccount
                      hide: '!data.lacksCollectionAccount'
                      icon: credit-card
                      open: { go: /collectAccountList }
                    - text: dashboard.unreadNotices
                      count: data.unreadNotices
                      icon: bell
                      open: { go: /notices }
              - chart:
                  id: income
                  title: dashboard.netIncome
                  call: getOwnResults
                  figures:
                    lastNet: { open: { go: /awards } }
                    net: { open: { go: /awards } }
                  rows: data.days
                  x: day
                  series: { net: {} }
              - table:
                  title: pages.dashboard.recent
                  call: listMovements
                  with: { pageSize: 5 }
                  rows: data.rows
                  columns:
                    cause: { format: text, card: title }
                    kind: { format: text, card: subtitle }
                    at: { format: relative, card: none }
                    amount: { signed: true, tone: "row.amount > 0 ? 'success' : null" }
                  empty: pages.movements.empty
                  actions:
                    - { label: pages.movements.title, icon: list, go: /revenueDetails }
        - grid:
            columns: 1
            body:
              - links:
                  id: bulletins
                  title: bulletin.list
                  call: listBulletins
                  with: { pageSize: 4 }
                  items:
                    - each: data.rows
                      value: row.title
                      notes:
                        kind: { format: text }
                        startsAt: { format: date }
                        status: { hide: row.status == 'read' }
                      open: { go: { to: /bulletins/:id, with: { id: row.id } } }
                  actions:
                    - { label: bulletin.all, go: /bulletins }
              - table:
                  id: areas
                  title: team.areas
                  call: getOwnResults
                  rows: data.areas
                  columns:
                    position: { label: team.area, format: text, card: title }
                    volume: {}
                    carry: {}
                  footer:
                    closedDay: { label: dashboard.asOf, hide: empty(data.closedDay) }
                  empty: dashboard.notClosed
              - detail:
                  id: invitation
                  title: dashboard.invite
                  call: getInvitations
                  record: data.left
                  columns: 1
                  items:
                    qr:
                      {
                        label: invitation.left,
                        value: data.link,
                        format: qr,
                        settings: { size: 132 },
                      }
                    code: { copy: true }
                  actions:
                    - { label: invitation.copyLink, icon: link, look: primary, copy: data.link }
                    - { label: dashboard.otherAreas, go: /invite }

  # The staff's. Each block and line is only for those who may open what it leads to.
  - grid:
      hide: user.role == 'member'
      columns: 3
      body:
        - grid:
            span: 2
            columns: 1
            body:
              - stats:
                  id: company
                  banner: true
                  title: dashboard.thirtyDays
                  call: getCompanyResults
                  items:
                    sales: {}
                    salesToday: {}
                    newMembers: {}
                    payoutRatio: { format: percent }
              - links:
                  id: work
                  title: dashboard.work
                  call: getWaitingWork
                  empty: dashboard.noWork
                  items:
                    - text: dashboard.failedCloses
                      count: data.failedCloses
                      icon: exclamation-triangle
                      tone: "'danger'"
                      open: { go: /dailyClose }
                    - text: dashboard.applications
                      count: data.applications
                      icon: inbox
                      open: { go: /approvals }
                    - text: dashboard.ordersToShip
                      count: data.ordersToShip
                      icon: truck
                      open: { go: { to: /allOrders, with: { only: "'toShip'" } } }
                    - text: dashboard.payoutsToBatch
                      count: data.payoutsToBatch
                      icon: money-bill
                      open: { go: /payouts }
                    - text: dashboard.payoutsToSettle
                      count: data.payoutsToSettle
                      icon: building-columns
                      open: { go: /payouts }
                    - text: dashboard.grants
                      count: data.grants
                      icon: gift
                      open: { go: { to: /grants, with: { only: "'pending'" } } }
                    - text: dashboard.feedback
                      count: data.feedback
                      icon: comments
                      open: { go: /feedbackInbox }
              - chart:
                  id: trend
                  title: dashboard.byDay
                  call: getCompanyResults
                  rows: data.days
                  x: day
                  series: { sales: {}, newMembers: {} }
                  indicator: true
        - grid:
            columns: 1
            body:
              - links:
                  title: menu.shortcuts
                  layout: tiles
                  items:
                    - text: menu.members
                      icon: users
                      permission: admin.member.read
                      open: { go: /people }
                    - text: shipping.short
                      icon: truck
                      permission: admin.order.read
                      open: { go: /allOrders }
                    - text: pages.approvals.title
                      icon: inbox
                      permission: admin.approval.decide
                      open: { go: /approvals }
                    - text: pages.payouts.title
                      icon: money-bill
                      permission: admin.payout.manage
                      open: { go: /payouts }
                    - text: menu.reports
                      icon: chart-line
                      permission: admin.report.read
                      open: { go: /achievement }
                    - text: bulletin.list
                      icon: megaphone
                      permission: admin.bulletin.manage
                      open: { go: /bulletinEditor }
                    - text: feedback.title
                      icon: comments
                      permission: admin.feedback.manage
                      open: { go: /feedbackInbox }
                    - text: pages.log.title
                      icon: book
                      permission: admin.log.read
                      open: { go: /log }
              - detail:
                  id: close
                  title: closing.title
                  call: getCloseStatus
                  columns: 1
                  items:
                    state: { open: { go: /dailyClose } }
                    lastClosedDay: {}
                    dueDays: { hide: data.dueDays == 0 }
              - detail:
                  id: outstanding
                  title: dashboard.outstanding
                  call: getPointsOutstanding
                  columns: 1
                  items:
                    kinds.bonus: {}
                    kinds.order: {}
                    kinds.shopping: {}
                    kinds.consumption: {}
                    kinds.repeat: {}
                    kinds.declaration: {}
                    kinds.voucher: {}
                    kinds.advertising: {}
                    total: {}
