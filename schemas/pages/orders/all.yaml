# yaml-language-server: $schema=../../page.schema.json
title: shipping.title
params: { only: string }
body:
  - list:
      call: listAllOrders
      sort: -placedAt
      filters:
        status: { initial: params.only }
        number: {}
        memberNo: {}
        kind: {}
        dates: { parts: [from, to] }
      columns:
        number: { card: title }
        placedAt: { card: subtitle }
        memberNo: {}
        memberName: { optional: true }
        kind: { optional: true }
        title: { width: 200 }
        summary: { optional: true }
        total: { card: figure }
        pv: { optional: true }
        status: { card: badge }
        hasPendingRefund:
          label: refund.title
          value: "row.hasPendingRefund ? 'pending' : null"
          dictionary: approvalStatus
        consignee: { optional: true }
        phone: { optional: true }
        address: { optional: true }
        courier: { optional: true }
        trackingNo: { optional: true }
      open: { go: { to: /orderDetail/:id, with: { id: row.id } } }
      actions:
        - label: shipping.import
          icon: upload
          dialog:
            body:
              - text:
                  text: shipping.importHelp
                  actions:
                    - {
                        label: shipping.template,
                        icon: download,
                        download: downloadShipmentTemplate,
                      }
              - form:
                  call: importShipments
                  submit: shipping.import
                  guard: false
                  fields: { file: { settings: { accept: '.csv,.xlsx' } } }
                  then:
                    dialog:
                      title: shipping.import
                      body:
                        - text:
                            text:
                              text: shipping.imported
                              values: { shipped: result.shipped, events: result.events }
                            tone: success
                            hide: result.problemCount > 0
                        - text:
                            text:
                              { text: shipping.notImported, values: { rows: result.problemCount } }
                            tone: danger
                            hide: result.problemCount == 0
                        - table:
                            hide: result.problemCount == 0
                            rows: result.problems
                            columns: { row: {}, column: {}, message: {} }
                        - actions: [{ label: ui.close, close: true }]
      rowActions:
        - label: shipping.ship
          hide: "!includes(row.can, 'ship')"
          dialog:
            body:
              - detail:
                  record: row
                  items:
                    { number: {}, consignee: {}, summary: { wide: true }, address: { wide: true } }
              - form: { call: shipOrder, with: { id: row.id }, submit: shipping.ship }
