# yaml-language-server: $schema=../../page.schema.json
title: account.personal
data:
  own: { call: getOwnAccount }
body:
  - grid:
      body:
        - form:
            title: account.nameAndPicture
            call: updateOwnAccount
            values: own.profile ?? own
            submit: ui.save
            fields:
              avatar: {}
              name: { required: true, autocomplete: name }
              nickname: { autocomplete: nickname }
            actions:
              - { label: account.changeContact, look: link, go: /security }
        - detail:
            title: account.identity
            hide: empty(own.profile)
            record: own.profile
            columns: 2
            items:
              idType: {}
              idNumber: {}
              idAddress: { wide: true }
              idFront: { settings: { size: 96 } }
              idBack: { settings: { size: 96 } }
              country: { format: text }
              state: { format: text, hide: empty(data.state) }
              postcode: { hide: empty(data.postcode) }
              isCompany: {}
            actions:
              - label: account.editIdentity
                icon: id-card
                dialog:
                  body:
                    - text: { text: account.identityNote, tone: info }
                    - form:
                        call: updateOwnIdentity
                        values: own.profile
                        submit: ui.save
                        fields:
                          idType: { hide: '!empty(data.idNumber)' }
                          idNumber: { hide: '!empty(data.idNumber)', autocomplete: 'off' }
                          idAddress: {}
                          idFront: {}
                          idBack: {}
              - label: account.markCompany
                icon: building
                hide: data.isCompany
                confirm: account.markCompanyQuestion
                call: setCompanyFlag
                with: { isCompany: true }
              - label: account.markPerson
                icon: user
                hide: "!data.isCompany || data.idType == 'company'"
                call: setCompanyFlag
                with: { isCompany: false }
