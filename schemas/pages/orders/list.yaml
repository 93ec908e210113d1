# yaml-language-server: $schema=../../page.schema.json
title: order.listTitle
# The open tab, so that another page can lead to one.
params: { tabs: string }
body:
  - tabs:
      panes:
        all:
          title: order.all
          body:
            - list:
                call: listOrders
                filters:
                  number: {}
                  status: {}
                  dates: { parts: [from, to] }
                columns: &columns
                  picture: { card: image }
                  title: { card: title }
                  number: { card: subtitle }
                  memberNo:
                    { card: subtitle, hide: row.memberNo == user.infoNumber, optional: true }
                  placedAt: { card: subtitle, format: date }
                  total: { card: figure }
                  pv: { card: none }
                  status: { card: badge }
                  hasPendingRefund:
                    label: refund.title
                    value: "row.hasPendingRefund ? 'pending' : null"
                    dictionary: approvalStatus
                open: &open { go: { to: /orderDetail/:id, with: { id: row.id } } }
                rowActions: &actions
                  - label: order.cancel
                    hide: "!includes(row.can, 'cancel')"
                    confirm: order.confirmCancel
                    call: cancelOrder
                    with: { id: row.id }
                  - label: order.pay
                    hide: "!includes(row.can, 'pay')"
                    go: { to: /orderPay/:id, with: { id: row.id } }
                  - label: order.receive
                    hide: "!includes(row.can, 'receive')"
                    confirm: order.confirmReceive
                    call: confirmReceipt
                    with: { id: row.id }
                  - label: ui.delete
                    look: danger
                    hide: "!includes(row.can, 'delete')"
                    confirm: { text: order.confirmDelete, values: { number: row.number } }
                    call: deleteOrder
                    with: { id: row.id }
                empty: order.noOrders
        unpaid:
          title: orderStatus.unpaid
          body:
            - list:
                call: listOrders
                with: { status: "'unpaid'" }
                columns: *columns
                open: *open
                rowActions: *actions
                export: false
                empty: order.noneInStatus
        toShip:
          title: orderStatus.toShip
          body:
            - list:
                call: listOrders
                with: { status: "'toShip'" }
                columns: *columns
                open: *open
                rowActions: *actions
                export: false
                empty: order.noneInStatus
        toReceive:
          title: orderStatus.toReceive
          body:
            - list:
                call: listOrders
                with: { status: "'toReceive'" }
                columns: *columns
                open: *open
                rowActions: *actions
                export: false
                empty: order.noneInStatus
        received:
          title: orderStatus.received
          body:
            - list:
                call: listOrders
                with: { status: "'received'" }
                columns: *columns
                open: *open
                rowActions: *actions
                export: false
                empty: order.noneInStatus
