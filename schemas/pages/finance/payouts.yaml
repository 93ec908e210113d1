# yaml-language-server: $schema=../../page.schema.json
title: pages.payouts.title
body:
  - stats:
      call: getNextPayoutBatch
      items:
        count: { icon: inbox }
        total: { icon: money-bill }
      actions:
        - label: pages.payouts.create
          icon: plus
          look: primary
          disabled: data.count == 0
          call: createPayoutBatch
          then:
            notify: pages.payouts.created
            go: { to: /payouts/:id, with: { id: result.id } }
  - tabs:
      panes:
        batches:
          title: pages.payouts.batches
          body:
            - list:
                call: listPayoutBatches
                sort: -createdAt
                filters:
                  dates: { parts: [from, to] }
                columns:
                  number: { card: title }
                  createdAt: { card: subtitle }
                  createdBy: {}
                  count: {}
                  failed: {}
                  total: { card: figure }
                  status: { card: badge }
                open: { go: { to: /payouts/:id, with: { id: row.id } } }
                empty: pages.payouts.noBatches
        all:
          title: pages.payouts.all
          body:
            - list:
                id: payouts
                call: listPayouts
                filters: { status: {}, memberNo: {} }
                columns:
                  number: { card: subtitle }
                  batch: {}
                  memberNo: {}
                  accountName: { card: title }
                  bankName: {}
                  accountNumber: { optional: true }
                  fee: {}
                  payout: { card: figure }
                  status: { card: badge }
                  settledAt: { optional: true }
                empty: pages.payouts.noPayouts
