# yaml-language-server: $schema=../../page.schema.json
title: upgrade.title
data:
  own: { call: getUpgradeTerms }
body:
  - text:
      text: errors.upgradePending
      tone: info
      hide: empty(own.pendingOrderId)
      actions:
        - {
            label: settle.viewOrder,
            go: { to: /orderDetail/:id, with: { id: own.pendingOrderId } },
          }
  - text: { text: errors.packageRefundPending, tone: info, hide: '!own.member.hasPendingRefund' }
  - text: { text: upgrade.highest, tone: success, hide: len(own.levels) > 0 }
  - form:
      hide: '!own.isCenter && (len(own.levels) == 0 || !empty(own.pendingOrderId))'
      call: applyForUpgrade
      with: { total: terms.quote.total }
      submit: upgrade.submit
      sections:
        - columns: 2
          fields:
            isForAnother:
              span: 2
              local: boolean
              label: upgrade.forAnother
              hide: '!own.isCenter'
              initial: own.isCenter && len(own.levels) == 0
            memberNo: { span: 2, hide: '!form.isForAnother', required: true }
            name:
              label: upgrade.member
              computed: 'form.isForAnother && terms.isSelf ? null : terms.member.name'
            currentLevel:
              label: package.currentLevel
              computed: 'form.isForAnother && terms.isSelf ? null : terms.member.levelName'
            level:
              span: 2
              options: { items: terms.levels, label: option.label }
              help: upgrade.levelHelp
        - fields:
            goods:
              hide: empty(form.level)
              help: { text: package.goodsHelp, values: { price: terms.package.price ?? 0 } }
              fields:
                variantId: { options: terms.package.offers }
                quantity: { initial: 1 }
            addressId:
              options: terms.quote.addresses
              initial: terms.quote.addressId
            remarks: {}
        - title: settle.payment
          columns: 2
          fields:
            goodsAmount:
              { label: order.goods, computed: terms.quote.goods, hide: empty(form.level) }
            freight:
              { label: order.freight, computed: terms.quote.freight, hide: empty(form.level) }
            sum: { label: upgrade.pointsHeld, computed: terms.quote.total, hide: empty(form.level) }
            balance: { label: upgrade.balance, computed: terms.balances.shopping }
            transactionPassword: { span: 2, autocomplete: 'off', settings: { digits: true } }
      rules:
        - rule: empty(terms.quote.obstacle)
          message: order.obstacle
          values: { reason: terms.quote.obstacle }
      actions:
        - label: address.add
          icon: map-marker
          dialog:
            body:
              - form:
                  call: addAddress
                  submit: ui.save
                  columns: 2
                  fields:
                    consignee: { initial: terms.consignee, autocomplete: name }
                    phone: { autocomplete: tel }
                    country: { required: true }
                    state: {}
                    city:
                      options: { call: listCities, with: { state: form.state }, value: option.name }
                    district:
                      options:
                        { call: listDistricts, with: { state: form.state }, value: option.name }
                    street:
                      { span: 2, autocomplete: street-address, placeholder: address.streetHint }
                    postcode: { autocomplete: postal-code }
                    isDefault: { hide: terms.count == 0 }
      then:
        notify: upgrade.applied
        go: { to: /orderDetail/:id, with: { id: result.id } }
