# yaml-language-server: $schema=../../page.schema.json
title: order.packingSlip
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
        consignee: {}
        phone: {}
        number: {}
        address: { wide: true }
        sellerName: {}
        courier: { hide: empty(order.courier) }
        trackingNo: { hide: empty(order.trackingNo) }
        remarks: { wide: true, hide: empty(order.remarks) }
  - table:
      hide: empty(order.payment)
      rows: order.lines
      columns:
        name: { card: title }
        variantName: { card: subtitle }
        seriesNo: {}
        quantity: {}
      footer:
        pieces: { label: order.pieces, value: "sum(order.lines, 'quantity')", format: number }
      actions:
        - { label: order.print, icon: print, look: primary, print: true }
        - { label: ui.back, back: true }
