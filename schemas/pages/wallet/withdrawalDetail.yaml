# yaml-language-server: $schema=../../page.schema.json
title: pages.withdrawalDetail.title
params: { id: integer }
data:
  withdrawal: { call: getWithdrawal, with: { id: params.id } }
body:
  - text:
      text: pages.withdrawalDetail.pending
      tone: info
      hide: withdrawal.status != 'pending'
  - text:
      text: { text: pages.withdrawalDetail.rejected, values: { reason: withdrawal.reason } }
      tone: warning
      hide: withdrawal.status != 'rejected'
  - text:
      text: { text: pages.withdrawalDetail.failed, values: { reason: withdrawal.payoutFailure } }
      tone: warning
      hide: withdrawal.payoutStatus != 'failed'
  - stats:
      record: withdrawal
      items:
        points: {}
        fee: {}
        payout: {}
  - detail:
      record: withdrawal
      items:
        number: { copy: true }
        status: {}
        payoutStatus: { hide: empty(data.payoutStatus) }
        appliedAt: {}
        decidedAt: { hide: empty(data.decidedAt) }
        settledAt: { hide: empty(data.settledAt) }
        feeRate: { format: percent }
        netPoints: {}
        exchangeRate: { hide: data.exchangeRate == 1 }
        bankName: {}
        accountNumber: {}
        accountName: {}
        remarks: { hide: empty(data.remarks) }
      actions:
        - label: pages.withdrawalDetail.cancel
          look: danger
          hide: withdrawal.status != 'pending'
          call: cancelApplication
          with: { id: withdrawal.id }
        - { label: pages.withdrawalList.title, go: /withdrawalList }
