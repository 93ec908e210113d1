# yaml-language-server: $schema=../../page.schema.json
title: settle.title
params: { variantId: integer, quantity: integer }
body:
  - grid:
      body:
        - table:
            title: order.product
            call: getSettlement
            with: { variantId: params.variantId, quantity: params.quantity }
            rows: data.quote.lines
            columns:
              picture: { card: image }
              name: { card: title }
              variantName: { card: subtitle }
              price: { card: none }
              quantity: {}
              amount: {}
            footer:
              quote.pv: {}
              quote.bundledVoucher: { hide: data.quote.bundledVoucher == 0 }
              quote.bundledAdvertising: { hide: data.quote.bundledAdvertising == 0 }
              quote.goods: {}
            empty: order.nothingSelected
        - form:
            call: placeOrder
            with:
              variantId: params.variantId
              quantity: params.quantity
              lines: terms.seenLines
              total: terms.quote.total
            submit: settle.submit
            bar:
              figures:
                total: { value: terms.quote.total }
                freight: { label: settle.withFreight, value: terms.quote.freight }
            sections:
              - title: settle.delivery
                fields:
                  addressId:
                    widget: radio
                    options: terms.quote.addresses
                    initial: terms.quote.addressId
                    actions: [{ label: address.add, icon: plus, dialog: { page: shop/newAddress } }]
                  remarks: {}
              - title: settle.payment
                columns: 2
                fields:
                  payLater:
                    span: 2
                    help: { text: settle.payLaterHelp, values: { minutes: terms.unpaidMinutes } }
                  payKind: { span: 2, widget: radio, options: terms.payKinds }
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
                      values:
                        { most: terms.bill.advertisingMost, balance: terms.balances.advertising }
                  pointsToPay:
                    span: 2
                    label: order.pointsToPay
                    hide: form.payLater || terms.bill.voucherMost + terms.bill.advertisingMost == 0
                    computed: terms.quote.total - (form.voucher ?? 0) - (form.advertising ?? 0)
                  transactionPassword:
                    span: 2
                    autocomplete: 'off'
                    settings: { digits: true }
            rules:
              - rule: empty(terms.quote.obstacle)
                message: order.obstacle
                values: { reason: terms.quote.obstacle }
            then: { go: { to: /payResult/:id, with: { id: result.id } } }
