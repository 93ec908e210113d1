# yaml-language-server: $schema=../../page.schema.json
title: pages.payouts.batch
params: { id: integer }
data:
  batch: { call: getPayoutBatch, with: { id: params.id } }
body:
  - text: { text: pages.payouts.howTo, tone: info, hide: batch.unsettled == 0 }
  - detail:
      record: batch
      items:
        number: { copy: true }
        status: {}
        total: {}
        count: {}
        createdAt: {}
        createdBy: {}
      actions:
        - label: pages.payouts.download
          icon: download
          download: { call: downloadPayoutBatch, with: { id: batch.id } }
        - label: pages.payouts.markPaid
          look: primary
          hide: batch.unsettled == 0
          call: markPayoutBatchPaid
          with: { id: batch.id }
        - label: pages.payouts.markAllFailed
          look: danger
          hide: batch.unsettled == 0
          dialog:
            body:
              - form:
                  call: markPayoutBatchFailed
                  with: { id: batch.id }
                  fields:
                    reason: { help: pages.approvals.reasonHelp }
                  then: { notify: pages.payouts.returned }
  - text: { text: pages.payouts.withoutFailed, hide: batch.failed == 0 }
  - list:
      call: listPayouts
      with: { batchId: params.id }
      sort: number
      export: false
      filters: { status: {}, memberNo: {} }
      columns:
        number: { card: subtitle }
        memberNo: { optional: true }
        accountName: { card: title }
        bankName: {}
        accountNumber: {}
        payout: { card: figure }
        status: { card: badge }
        reason: { optional: true }
      rowActions:
        - label: pages.payouts.markFailed
          look: danger
          hide: row.status != 'sent'
          dialog:
            body:
              - form:
                  call: markPayoutFailed
                  with: { id: row.id }
                  fields:
                    reason: { help: pages.approvals.reasonHelp }
                  then: { notify: pages.payouts.returned }
