# yaml-language-server: $schema=../../page.schema.json
title: order.detailTitle
params: { id: integer }
data:
  order: { call: getOrder, with: { id: params.id } }
body:
  - text:
      text: { text: order.payFailed, values: { reason: order.payFailure } }
      tone: warning
      hide: empty(order.payFailure)
  - text: { text: errors.orderExpired, tone: warning, hide: order.cancelCause != 'expired' }
  - text: { text: upgrade.waiting, tone: info, hide: order.status != 'awaitingApproval' }
  - text:
      text: { text: upgrade.rejected, values: { reason: order.upgrade.reason } }
      tone: warning
      hide: order.upgrade.status != 'rejected'
  - text: { text: refund.waiting, tone: info, hide: '!order.hasPendingRefund' }
  - detail:
      record: order
      items:
        number: { copy: true }
        status: {}
        kind: { hide: order.kind == 'repeat' }
        levelName: { hide: empty(order.levelName) }
        memberNo:
          value: "order.memberNo + ' · ' + order.memberName"
          hide: order.memberNo == user.infoNumber
        expiresAt: { hide: empty(order.expiresAt) }
        placedAt: {}
      actions:
        - label: order.pay
          look: primary
          hide: "!includes(order.can, 'pay')"
          go: { to: /orderPay/:id, with: { id: order.id } }
        - label: order.cancel
          hide: "!includes(order.can, 'cancel')"
          confirm: order.confirmCancel
          call: cancelOrder
          with: { id: order.id }
        - label: order.receive
          look: primary
          hide: "!includes(order.can, 'receive')"
          confirm: order.confirmReceive
          call: confirmReceipt
          with: { id: order.id }
        - label: shipping.ship
          look: primary
          hide: "!includes(order.can, 'ship')"
          dialog:
            body:
              - form: { call: shipOrder, with: { id: order.id }, submit: shipping.ship }
        - label: shipping.restock
          hide: "!includes(order.can, 'restock')"
          confirm: shipping.confirmRestock
          call: restockOrder
          with: { id: order.id }
        - label: upgrade.cancel
          look: danger
          hide: '!order.upgrade.canCancel'
          call: cancelApplication
          with: { id: order.upgrade.id }
        - label: refund.apply
          hide: empty(order.refundOffer)
          dialog:
            body:
              - text: { text: refund.inFull, tone: info, hide: order.refundOffer.rate != 100 }
              - text:
                  text: { text: refund.buyBack, values: { rate: order.refundOffer.rate } }
                  tone: warning
                  hide: order.refundOffer.rate == 100
              - text: { text: refund.levelNote, hide: order.kind == 'repeat' }
              - text:
                  text: refund.bundleNote
                  hide: order.bundledVoucher + order.bundledAdvertising == 0
              - form:
                  call: applyForRefund
                  with: { id: order.id, rate: order.refundOffer.rate }
                  fields:
                    amount: { label: refund.amount, computed: order.refundOffer.amount }
                    reason: {}
                  then: { notify: refund.applied }
        - label: refund.cancel
          hide: '!order.refund.canCancel'
          call: cancelApplication
          with: { id: order.refund.id }
        - label: order.receipt
          icon: print
          hide: empty(order.payment)
          go: { to: /orderReceipt/:id, with: { id: order.id } }
        - label: order.packingSlip
          hide: empty(order.payment)
          go: { to: /packingSlip/:id, with: { id: order.id } }
        - label: ui.delete
          look: danger
          hide: "!includes(order.can, 'delete')"
          confirm: { text: order.confirmDelete, values: { number: order.number } }
          call: deleteOrder
          with: { id: order.id }
          then: { go: /orderlist }
  - grid:
      body:
        - table:
            title: order.product
            record: order
            rows: order.lines
            columns:
              picture: { card: image }
              name: { card: title }
              variantName: { card: subtitle }
              price: { card: none }
              quantity: {}
              amount: {}
            footer: { goods: {}, freight: {}, total: {} }
        - detail:
            title: settle.delivery
            record: order
            columns: 2
            items:
              consignee: {}
              phone: {}
              address: { wide: true }
              courier: { hide: empty(order.courier) }
              trackingNo: { copy: true, hide: empty(order.trackingNo) }
              storeName:
                { value: "join([order.storeNo, order.storeName], ' · ')", label: order.store }
              remarks: { wide: true, hide: empty(order.remarks) }
        - table:
            title: order.tracking
            hide: empty(order.shippedAt)
            call: getTracking
            with: { id: order.id }
            rows: data.events
            columns:
              text: { card: title }
              at: { card: subtitle }
              remove:
                label: list.actions
                value: "'remove'"
                dictionary: trackingAction
                format: text
                permission: admin.order.ship
                hide: empty(row.id)
                open:
                  confirm: ui.confirmDelete
                  call: removeTrackingEvent
                  with: { eventId: row.id }
            actions:
              - label: shipping.addEvent
                icon: plus
                dialog:
                  body:
                    - form:
                        call: addTrackingEvent
                        with: { id: order.id }
                        fields: { text: {}, at: { help: shipping.timeHelp } }
              - label: shipping.correct
                dialog:
                  body:
                    - form:
                        call: correctShipment
                        values: order
                        fields: { courier: {}, trackingNo: {} }
        - detail:
            title: settle.payment
            hide: empty(order.payment)
            record: order
            columns: 2
            items:
              payment.kind: {}
              payment.points: {}
              payment.voucher: { hide: order.payment.voucher == 0 }
              payment.advertising: { hide: order.payment.advertising == 0 }
              payerNo: { hide: order.payerNo == order.memberNo }
              payment.paidAt: {}
              payment.transactionNo: {}
              bundledVoucher: { hide: order.bundledVoucher == 0 }
              bundledAdvertising: { hide: order.bundledAdvertising == 0 }
              pv: {}
              volume.state: { hide: order.pv == 0 }
              volume.countsOn: { hide: order.pv == 0 || empty(order.volume.countsOn) }
              refundUntil:
                label: refund.fullUntil
                value: order.refundOffer.until
                hide: order.refundOffer.rate != 100
              refundObstacle:
                label: refund.title
                wide: true
                hide: empty(order.refundObstacle) || order.hasPendingRefund
        - detail:
            title: refund.title
            hide: empty(order.refund)
            record: order.refund
            columns: 2
            items:
              number: {}
              status: {}
              amount: {}
              rate: { format: percent }
              deducted: { hide: data.deducted == 0 }
              appliedAt: {}
              decidedAt: { hide: empty(data.decidedAt) }
              remarks: { wide: true }
              reason: { wide: true, hide: empty(data.reason) }
