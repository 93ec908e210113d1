# yaml-language-server: $schema=../../page.schema.json
title: { text: shop.name, values: { name: goods.name } }
params: { id: integer }
data:
  goods: { call: getGoods, with: { id: params.id } }
body:
  - text: { text: shop.withdrawn, tone: warning, hide: goods.isOnSale }
  - text:
      text: shop.soldOut
      tone: warning
      hide: "!goods.isOnSale || sum(goods.variants, 'stock') > 0"
  - grid:
      body:
        - detail:
            record: goods
            hide: empty(goods.pictures)
            items: { pictures: { format: gallery } }
        - grid:
            columns: 1
            body:
              - form:
                  call: addToCart
                  values: goods
                  hide: sum(goods.variants, 'stock') == 0
                  guard: false
                  fields:
                    variantId:
                      widget: chips
                      options: goods.variants
                      from: 'len(data.variants) == 1 ? data.variants[0].id : null'
                    quantity:
                      widget: stepper
                      from: data.minimumQuantity
                      values: { min: goods.minimumQuantity, max: terms.stock }
                      help:
                        text: shop.unit
                        values:
                          {
                            stock: "pick(goods.variants, 'id', form.variantId).stock ?? sum(goods.variants, 'stock')",
                          }
                  bar:
                    figures:
                      total:
                        label: product.price
                        value: (pick(goods.variants, 'id', form.variantId) ?? goods.variants[0]).price * form.quantity
                        format: amount
                      pv:
                        value: (pick(goods.variants, 'id', form.variantId) ?? goods.variants[0]).pv * form.quantity
                        format: amount
                  submit: shop.addToCart
                  then: { notify: shop.added }
                  actions:
                    - label: shop.buyNow
                      needs: valid
                      go:
                        {
                          to: /to_settle,
                          with: { variantId: form.variantId, quantity: form.quantity },
                        }
              - detail:
                  title: shop.about
                  record: goods
                  columns: 1
                  items:
                    description: { hide: empty(data.description) }
                    category: { hide: empty(data.category) }
                    seriesNo: {}
                    sales: {}
                    minimumQuantity: { hide: data.minimumQuantity == 1 }
                    supplier: { hide: empty(data.supplier) }
                    purchasePhone: { hide: empty(data.purchasePhone), copy: true }
  - grid:
      body:
        - detail:
            title: product.video
            record: goods
            hide: empty(goods.video)
            items: { video: { format: video } }
        - detail:
            title: shop.terms
            record: goods
            columns: 1
            items:
              excludedStates: { hide: empty(data.excludedStates), tone: "'warning'" }
              freight.west: { label: shop.orderWest, hide: data.freight.isPerUnit }
              freight.westFreeFrom: { label: shop.freeWest, hide: empty(data.freight.westFreeFrom) }
              freight.east: { label: shop.orderEast, hide: data.freight.isPerUnit }
              freight.eastFreeFrom: { label: shop.freeEast, hide: empty(data.freight.eastFreeFrom) }
              unitWest:
                { label: shop.unitWest, value: data.freight.west, hide: '!data.freight.isPerUnit' }
              unitEast:
                { label: shop.unitEast, value: data.freight.east, hide: '!data.freight.isPerUnit' }
              voucherRate:
                label: shop.voucherMay
                format: percent
                hide: data.voucherRate == 0 || data.requiresVoucher
              voucherNeeded:
                label: shop.voucherMust
                value: data.voucherRate
                format: percent
                hide: '!data.requiresVoucher'
              advertisingRate:
                { label: shop.advertisingMay, format: percent, hide: data.advertisingRate == 0 }
              bundledVoucher: { hide: data.bundledVoucher == 0 }
              bundledAdvertising: { hide: data.bundledAdvertising == 0 }
