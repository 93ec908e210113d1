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
              computed: terms.member.name
              hide: '!form.isForAnother || terms.isSelf'
            currentLevel:
              label: package.currentLevel
              computed: terms.member.levelName
              hide: form.isForAnother && terms.isSelf
            level:
              span: 2
              options: { items: terms.levels, label: option.label }
              help: upgrade.levelHelp
        - fields:
            goods:
              { widget: packagePicker, values: { package: terms.package }, hide: empty(form.level) }
            addressId:
              widget: radio
              options: terms.quote.addresses
              initial: terms.quote.addressId
              actions: [{ label: address.add, icon: plus, dialog: { page: shop/newAddress } }]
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
      then:
        notify: upgrade.applied
        go: { to: /orderDetail/:id, with: { id: result.id } }
