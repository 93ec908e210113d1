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
  - stats:
      items:
        points: { value: withdrawal.points }
        fee: { value: withdrawal.fee }
        payout: { value: withdrawal.payout }
  - detail:
      items:
        number: { value: withdrawal.number, copy: true }
        status: { value: withdrawal.status }
        appliedAt: { value: withdrawal.appliedAt }
        decidedAt: { value: withdrawal.decidedAt }
        feeRate: { value: withdrawal.feeRate, format: percent }
        netPoints: { value: withdrawal.netPoints }
        bankName: { value: withdrawal.bankName }
        accountNumber: { value: withdrawal.accountNumber }
        accountName: { value: withdrawal.accountName }
        remarks: { value: withdrawal.remarks }
      actions:
        - label: pages.withdrawalDetail.cancel
          look: danger
          hide: withdrawal.status != 'pending'
          call: cancelWithdrawal
          with: { id: withdrawal.id }
        - { label: pages.withdrawalList.title, go: /withdrawalList }
