# yaml-language-server: $schema=../../page.schema.json
title: registration.title
# An empty place of the team chart gives these.
params: { sponsorNo: string, parentNo: string, position: string }
body:
  - form:
      call: registerMember
      with: { agreementVersion: terms.agreement.version, total: terms.quote.total }
      submit: registration.submit
      columns: 2
      steps:
        - title: registration.steps.place
          fields:
            sponsorNo:
              initial: params.sponsorNo ?? terms.sponsorNo
              autocomplete: 'off'
              check:
                call: suggestPlace
                with: { sponsorNo: value }
                note: { text: registration.isMember, values: { name: result.sponsorName } }
                fill:
                  area: 'params.parentNo ? null : result.area'
                  parentNo: 'params.parentNo ? null : result.parentNo'
                  position: 'params.parentNo ? null : result.position'
            area:
              local: string
              label: registration.area
              help: registration.areaHelp
              dictionary: position
              initial: 'params.parentNo || params.sponsorNo ? null : terms.place.area'
              check:
                call: findOuterPlace
                with: { sponsorNo: form.sponsorNo, area: value }
                fill: { parentNo: result.parentNo, position: result.position }
            parentNo:
              initial: 'params.parentNo ?? (params.sponsorNo ? null : terms.place.parentNo)'
              autocomplete: 'off'
              check:
                call: checkPlacement
                with: { sponsorNo: form.sponsorNo, parentNo: value }
                note: { text: registration.isMember, values: { name: result.parentName } }
            position:
              initial: 'params.parentNo || params.sponsorNo ? params.position : terms.place.position'
              check:
                call: checkPlacement
                with: { sponsorNo: form.sponsorNo, parentNo: form.parentNo, position: value }
                note: registration.placeIsFree
        - title: registration.steps.person
          fields:
            name: { autocomplete: 'off', help: registration.nameHelp }
            nickname: { autocomplete: 'off' }
            idType: { initial: "'myKad'" }
            idNumber: { autocomplete: 'off' }
            idAddress: { span: 2, autocomplete: 'off' }
            phone: { autocomplete: 'off', settings: { digits: true } }
            email: { autocomplete: 'off' }
            state: {}
            postcode: { autocomplete: 'off', settings: { digits: true } }
        - title: registration.steps.account
          fields:
            bank:
              span: 2
              fields:
                bankName: { label: registration.bankName }
                accountNumber: { autocomplete: 'off', settings: { digits: true } }
                accountName: { autocomplete: 'off' }
            newPassword: { help: registration.passwordHelp }
            newPasswordAgain: {}
            newTransactionPassword:
              { help: registration.transactionPasswordHelp, settings: { digits: true } }
            newTransactionPasswordAgain: { settings: { digits: true } }
        - title: package.step
          fields:
            level:
              span: 2
              widget: radio
              required: true
              options: terms.levels
              initial: terms.levels[0].id
              help: package.levelHelp
            goods:
              span: 2
              widget: packagePicker
              values: { package: terms.package }
              rules:
                - rule: empty(terms.quote.obstacle)
                  message: order.obstacle
                  values: { reason: terms.quote.obstacle }
            addressId:
              span: 2
              widget: radio
              options: terms.quote.addresses
              initial: terms.quote.addressId
              actions: [{ label: address.add, icon: plus, dialog: { page: shop/newAddress } }]
            freight:
              label: order.freight
              computed: terms.quote.freight
              hide: empty(terms.package.price)
            sum:
              { label: order.total, computed: terms.quote.total, hide: empty(terms.package.price) }
            payKind: { span: 2, widget: radio, options: terms.payKinds, initial: "'order'" }
        - title: registration.steps.agreement
          fields:
            agreement:
              label: registration.agreement
              computed: terms.agreement.text
              format: markdown
              span: 2
            agreed: { widget: checkbox, label: registration.agreedForHer, span: 2 }
            transactionPassword:
              span: 2
              label: package.yourPassword
              autocomplete: 'off'
              settings: { digits: true }
      aside:
        - detail:
            title: registration.summary
            columns: 1
            items:
              name: { label: identity.name, value: form.name }
              memberNo: { value: terms.memberNo, copy: true, hide: empty(terms.memberNo) }
              levelName: { value: terms.levelName }
              sponsorNo: { value: compact(form.sponsorNo) }
              parentNo: { value: compact(form.parentNo) }
              position: { value: form.position, dictionary: position }
            actions:
              - label: registration.reserve
                look: link
                hide: '!empty(terms.memberNo)'
                call: reserveMemberNo
                notify: { text: registration.reserved, values: { memberNo: result.memberNo } }
      then:
        notify: { text: registration.registered, values: { memberNo: result.memberNo } }
        go: { to: /regDetail/:memberNo, with: { memberNo: result.memberNo } }
