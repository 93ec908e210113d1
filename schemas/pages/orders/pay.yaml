# yaml-language-server: $schema=../../page.schema.json
title: order.payTitle
params: { id: integer }
data:
  order: { call: getOrder, with: { id: params.id } }
body:
  - detail:
      record: order
      items:
        number: {}
        summary: {}
        total: {}
        status: {}
        expiresAt: { hide: empty(order.expiresAt) }
      actions:
        - { label: settle.viewOrder, go: { to: /orderDetail/:id, with: { id: order.id } } }
  - text:
      text: errors.orderExpired
      tone: warning
      hide: includes(order.can, 'pay') || (order.status != 'unpaid' && order.cancelCause != 'expired')
  - form:
      hide: "!includes(order.can, 'pay')"
      call: payOrder
      with: { id: order.id, total: order.total }
      submit: order.pay
      bar:
        figures:
          pointsToPay:
            label: order.pointsToPay
            value: order.total - (form.voucher ?? 0) - (form.advertising ?? 0)
            format: amount
      fields:
        payKind: { widget: radio, options: terms.payKinds }
        voucher:
          hide: terms.bill.voucherMost == 0
          initial: 'terms.bill.voucherLeast > 0 ? terms.bill.voucherLeast : null'
          help:
            text: order.shareHelp
            values: { most: terms.bill.voucherMost, balance: terms.balances.voucher }
        advertising:
          hide: terms.bill.advertisingMost == 0
          help:
            text: order.shareHelp
            values: { most: terms.bill.advertisingMost, balance: terms.balances.advertising }
        transactionPassword: { autocomplete: 'off', settings: { digits: true } }
      then: { go: { to: /payResult/:id, with: { id: result.id } } }
