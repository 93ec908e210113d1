# yaml-language-server: $schema=../../page.schema.json
title: settle.resultTitle
params: { id: integer }
data:
  order: { call: getOrder, with: { id: params.id } }
body:
  - text:
      text: settle.paid
      icon: check-circle
      tone: success
      hide: empty(order.payment)
      actions:
        - &view
          label: settle.viewOrder
          go: { to: /orderDetail/:id, with: { id: order.id } }
        - { label: cart.keepShopping, look: primary, go: /shopping }
  - text:
      text: { text: order.payFailed, values: { reason: order.payFailure } }
      icon: times-circle
      tone: danger
      hide: empty(order.payFailure)
      actions: &unpaid
        - *view
        - label: order.pay
          look: primary
          hide: "!includes(order.can, 'pay')"
          go: { to: /orderPay/:id, with: { id: order.id } }
  - text:
      text: settle.placed
      icon: clock
      tone: warning
      hide: order.status != 'unpaid' || !empty(order.payFailure)
      actions: *unpaid
  - detail:
      record: order
      items:
        number: { copy: true }
        status: {}
        total: {}
        expiresAt: { hide: empty(order.expiresAt) }
        pv: {}
        volume.countsOn: { hide: empty(order.volume.countsOn) }
