# yaml-language-server: $schema=../../page.schema.json
title: registration.validation
body:
  - form:
      call: validateMember
      guard: false
      submit: registration.lookUp
      fields:
        memberNo: { help: registration.validationHelp, autocomplete: 'off' }
      then:
        dialog:
          title: registration.validation
          body:
            - detail:
                record: result
                columns: 2
                items:
                  memberNo: { copy: true }
                  name: {}
                  levelName: {}
                  canSponsor: {}
                  freePositions: { dictionary: position }
                actions:
                  - label: registration.registerUnder
                    look: primary
                    hide: empty(data.freePositions)
                    close: true
                    go:
                      to: /memregister
                      with: { parentNo: data.memberNo, position: 'data.freePositions[0]' }
                  - label: registration.detail
                    close: true
                    go: { to: /regDetail/:memberNo, with: { memberNo: data.memberNo } }
