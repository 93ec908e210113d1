# yaml-language-server: $schema=../../page.schema.json
title: staff.title
body:
  - tabs:
      panes:
        accounts:
          title: staff.accounts
          body:
            - list:
                id: accounts
                call: listStaff
                export: false
                columns:
                  account: { card: subtitle }
                  name: { card: title }
                  roleName: {}
                  enabled: {}
                  hasSecondFactor: {}
                  email: { optional: true }
                  createdAt: { format: date }
                actions:
                  - label: staff.add
                    icon: plus
                    look: primary
                    dialog:
                      body:
                        - form:
                            call: addStaff
                            submit: staff.add
                            fields:
                              account: { autocomplete: 'off' }
                              name: {}
                              role: { options: terms.roles }
                              email: {}
                            then:
                              - { close: true }
                              - &handOver
                                dialog:
                                  title: people.handOver.title
                                  body:
                                    - text: { text: people.handOver.about, tone: warning }
                                    - detail:
                                        record: result
                                        columns: 1
                                        items:
                                          account: { copy: true }
                                          password: { copy: true }
                                        actions: [{ label: ui.close, look: primary, close: true }]
                rowActions:
                  - label: ui.edit
                    hide: '!row.canChange'
                    dialog:
                      body:
                        - form:
                            call: updateStaff
                            with: { id: row.id }
                            values: row
                            submit: ui.save
                            fields:
                              name: {}
                              role: { options: terms.roles }
                              enabled: { help: staff.enabledHelp }
                  - label: people.reset.title
                    hide: '!row.canChange'
                    confirm: { text: staff.confirmPassword, values: { name: row.name } }
                    call: resetStaffPassword
                    with: { id: row.id }
                    then: *handOver
                  - label: staff.resetSecondFactor
                    hide: '!row.canChange || !row.hasSecondFactor'
                    confirm: { text: staff.confirmSecondFactor, values: { name: row.name } }
                    call: resetStaffSecondFactor
                    with: { id: row.id }
                    then: *handOver
        roles:
          title: staff.roles
          body:
            - list:
                id: roles
                call: listRoles
                rowKey: name
                export: false
                sort: -holders
                columns:
                  label: { card: title }
                  holders: {}
                  count: { label: staff.permissions, value: len(row.permissions), format: number }
                  isBuiltIn: {}
                open:
                  drawer:
                    title: staff.permissions
                    body:
                      - detail:
                          record: row
                          columns: 1
                          items:
                            label: {}
                            permissionNames: { format: tag }
                actions:
                  - label: staff.addRole
                    icon: plus
                    look: primary
                    dialog:
                      body:
                        - form:
                            call: addRole
                            submit: ui.save
                            fields:
                              name: {}
                              permissions: &permissions
                                widget: checkboxes
                                options: terms.permissions
                                help: staff.permissionsHelp
                rowActions:
                  - label: ui.edit
                    hide: '!row.canChange'
                    dialog:
                      title: { text: staff.editRole, values: { name: row.label } }
                      body:
                        - form:
                            call: updateRole
                            with: { name: row.name }
                            values: row
                            submit: ui.save
                            fields:
                              permissions: *permissions
                  - label: ui.delete
                    look: danger
                    hide: '!row.canChange'
                    confirm: ui.confirmDelete
                    call: deleteRole
                    with: { name: row.name }
