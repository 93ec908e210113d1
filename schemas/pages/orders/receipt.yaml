# yaml-language-server: $schema=../../page.schema.json
title: order.receipt
params: { id: integer }
data:
  order: { call: getOrder, with: { id: params.id } }
body:
  - text: { text: order.noPapers, tone: warning, hide: '!empty(order.payment)' }
  - text: { text: order.wasRefunded, tone: warning, hide: order.status != 'refunded' }
  - detail:
      hide: empty(order.payment)
      record: order
      items:
        sellerName: {}
        number: {}
        payment.transactionNo: {}
        payment.paidAt: {}
        memberNo: {}
        memberName: {}
        payerNo: { hide: order.payerNo == order.memberNo }
        storeName: { hide: empty(order.storeNo) }
        payment.kind: { format: text }
        address: { wide: true }
  - table:
      hide: empty(order.payment)
      record: order
      rows: order.lines
      columns:
        name: { card: title }
        variantName: { card: subtitle }
        price: { card: none }
        quantity: {}
        amount: {}
      footer:
        goods: {}
        freight: {}
        voucher:
          {
            label: pointKind.voucher,
            value: -order.payment.voucher,
            format: amount,
            hide: order.payment.voucher == 0,
          }
        advertising:
          label: pointKind.advertising
          value: -order.payment.advertising
          format: amount
          hide: order.payment.advertising == 0
        payment.points: {}
      actions:
        - { label: order.print, icon: print, look: primary, print: true }
        - { label: ui.back, back: true }
