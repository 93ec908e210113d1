# yaml-language-server: $schema=../../page.schema.json
title: { text: people.member.titleOf, values: { name: member.name, memberNo: member.memberNo } }
params: { memberNo: string }
data:
  member: { call: getMemberRecord, with: { memberNo: params.memberNo } }
body:
  - text: { text: people.member.isFrozen, tone: danger, hide: member.status != 'frozen' }
  - actions:
      - label: people.member.chart
        icon: sitemap
        go: { to: /people/chart/:memberNo, with: { memberNo: member.memberNo } }
      - label: people.member.awards
        icon: trophy
        go: { to: /people/awards/:memberNo, with: { memberNo: member.memberNo } }
      - label: pages.grants.add
        icon: gift
        dialog:
          body:
            - form:
                call: requestGrant
                with: { memberNo: member.memberNo }
                fields:
                  kind: {}
                  balance:
                    computed: 'empty(form.kind) ? null : member.balances[form.kind]'
                    format: amount
                  points: { help: pages.grants.pointsHelp }
                  reason: {}
                then: { notify: pages.grants.saved }
  - tabs:
      panes:
        profile:
          title: people.member.profile
          body:
            - detail:
                id: membership
                title: people.member.membership
                record: member
                columns: 3
                items:
                  memberNo: { copy: true }
                  status: {}
                  levelName: {}
                  earnsFrom: { hide: empty(data.earnsFrom) }
                  originalLevelName: {}
                  joinedAt: { format: date }
                  activatedOn: {}
                  sponsorName:
                    value: "join([data.sponsorName, data.sponsorNo], ' · ')"
                    open:
                      { go: { to: /people/member/:memberNo, with: { memberNo: data.sponsorNo } } }
                    hide: empty(data.sponsorNo)
                  parentName:
                    value: "join([data.parentName, data.parentNo], ' · ')"
                    open:
                      { go: { to: /people/member/:memberNo, with: { memberNo: data.parentNo } } }
                    hide: empty(data.parentNo)
                  position: { format: text, hide: empty(data.position) }
                  directCount: {}
                  centerName:
                    label: account.center
                    value: "join([data.centerName, data.centerNo], ' · ')"
                    hide: empty(data.centerNo)
                  ownCenter:
                    label: people.member.ownCenter
                    value: "join([data.ownCenter.centerName, data.ownCenter.centerNo], ' · ')"
                    hide: data.ownCenter == null
                actions:
                  - label: people.level.change
                    dialog:
                      body:
                        - form:
                            call: setMemberLevel
                            with: { memberNo: member.memberNo }
                            submit: people.level.change
                            fields:
                              level:
                                {
                                  options: terms.levels,
                                  initial: member.level,
                                  help: people.level.help,
                                }
                              reason: {}
                  - label: people.move.title
                    hide: empty(member.parentNo)
                    dialog:
                      body:
                        - form:
                            call: moveMember
                            with: { memberNo: member.memberNo }
                            submit: people.move.title
                            fields:
                              parentNo: { help: people.move.help }
                              position: { widget: radio }
                              reason: {}
                  - label: people.status.freeze
                    look: danger
                    hide: member.status == 'frozen'
                    dialog:
                      body:
                        - form:
                            call: setMemberStatus
                            with: { memberNo: member.memberNo, status: "'frozen'" }
                            submit: people.status.freeze
                            fields:
                              reason: { help: people.status.freezeHelp }
                  - label: people.status.unfreeze
                    hide: member.status != 'frozen'
                    dialog:
                      body:
                        - form:
                            call: setMemberStatus
                            with: { memberNo: member.memberNo, status: "'active'" }
                            submit: people.status.unfreeze
                            fields:
                              reason: { help: people.status.unfreezeHelp }
            - detail:
                id: identity
                title: people.member.identity
                record: member
                columns: 3
                items:
                  name: {}
                  nickname: {}
                  isCompany: {}
                  idType: { format: text }
                  idNumber: {}
                  state: { format: text }
                  postcode: {}
                  idAddress: {}
                  agreementVersion: {}
                  avatar: { permission: admin.file.read, hide: empty(data.avatar) }
                  idFront:
                    {
                      permission: admin.file.read,
                      hide: empty(data.idFront),
                      settings: { size: 160 },
                    }
                  idBack:
                    {
                      permission: admin.file.read,
                      hide: empty(data.idBack),
                      settings: { size: 160 },
                    }
                actions:
                  - label: ui.edit
                    dialog:
                      body:
                        - form:
                            call: editMember
                            with: { memberNo: member.memberNo }
                            values: member
                            submit: ui.save
                            columns: 2
                            fields:
                              name: {}
                              nickname: {}
                              idType: {}
                              idNumber: {}
                              idAddress: { span: 2 }
                              state: {}
                              postcode: { settings: { digits: true } }
                              isCompany: {}
            - detail:
                id: access
                title: people.member.access
                record: member
                columns: 3
                items:
                  phone: { copy: true }
                  email: { copy: true }
                actions:
                  - label: people.contact.change
                    dialog:
                      body:
                        - text: { text: people.contact.about, tone: warning }
                        - form:
                            call: setMemberContact
                            with: { memberNo: member.memberNo }
                            values: member
                            submit: ui.save
                            fields:
                              phone: { autocomplete: tel }
                              email: {}
                              reason: {}
                  - label: people.reset.title
                    dialog:
                      body:
                        - text: { text: people.reset.about, tone: warning }
                        - form:
                            call: resetMemberPassword
                            with: { memberNo: member.memberNo }
                            submit: people.reset.title
                            fields:
                              which: { widget: radio }
                              reason: {}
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
                                          password: { copy: true, hide: empty(data.password) }
                                          transactionPassword:
                                            { copy: true, hide: empty(data.transactionPassword) }
                                        actions: [{ label: ui.close, look: primary, close: true }]
        points:
          title: people.member.points
          body:
            - stats:
                record: member
                items:
                  balances.bonus: {}
                  balances.order: {}
                  balances.shopping: {}
                  balances.consumption: {}
                  balances.repeat: {}
                  balances.declaration: {}
                  balances.voucher: {}
                  balances.advertising: {}
                  owed: { tone: "'danger'", hide: data.owed == 0 }
            - list:
                id: movements
                call: listMemberMovements
                with: { memberNo: member.memberNo }
                filters:
                  kind: {}
                  cause: {}
                  dates: { parts: [from, to] }
                columns:
                  at: { card: subtitle }
                  cause: { format: text, card: title }
                  kind: { format: text }
                  reference: {}
                  amount: { signed: true, card: figure, tone: "row.amount > 0 ? 'success' : null" }
                  balance: {}
        history:
          title: people.history.title
          body:
            - list:
                id: history
                call: listMemberHistory
                with: { memberNo: member.memberNo }
                export: false
                columns:
                  day: { card: subtitle }
                  event: { format: text, card: title }
                  levelName: {}
                  parentNo: {}
                  position: { format: text }
