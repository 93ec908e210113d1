# yaml-language-server: $schema=../../page.schema.json
title: people.members.title
data:
  known: { call: getMemberTerms }
body:
  - list:
      call: searchMembers
      rowKey: memberNo
      filters:
        search: { placeholder: people.members.searchHint }
        level: { options: known.levels }
        status: {}
        joined: { label: fields.joinedAt, parts: [from, to] }
        isServiceCenter: { widget: checkbox }
      columns:
        memberNo: { card: subtitle }
        name: { card: title }
        phone: {}
        levelName: {}
        status: { card: badge }
        sponsorNo: {}
        parentNo: { optional: true }
        position: { optional: true, format: text }
        isServiceCenter: { optional: true }
        joinedAt: { format: date }
      open: { go: { to: /people/member/:memberNo, with: { memberNo: row.memberNo } } }
      empty: people.members.empty
      actions:
        - label: people.first.add
          icon: plus
          look: primary
          hide: known.hasMembers
          dialog:
            body:
              - text: { text: people.first.about, tone: info }
              - form:
                  call: addFirstMember
                  submit: people.first.add
                  columns: 2
                  fields:
                    name: {}
                    level: { options: terms.levels, initial: 'terms.levels[0].id' }
                    phone: { autocomplete: tel }
                    email: {}
                    idType: { initial: "'myKad'" }
                    idNumber: {}
                  then:
                    - { close: true }
                    - dialog:
                        title: people.handOver.title
                        body:
                          - text: { text: people.handOver.about, tone: warning }
                          - detail:
                              record: result
                              columns: 1
                              items:
                                account: { label: fields.memberNo, copy: true }
                                password: { copy: true }
                                transactionPassword: { copy: true }
                              actions: [{ label: ui.close, look: primary, close: true }]
        - label: imports.title
          icon: upload
          permission: admin.member.import
          hide: known.hasMembers
          go: /imports
