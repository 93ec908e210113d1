# yaml-language-server: $schema=../../page.schema.json
title: studio.menu
body:
  - list:
      call: getMenuList
      children: children
      export: false
      pageSize: 50
      columns:
        title: { card: title, sort: false }
        path: { value: row.path ?? row.address, card: subtitle, sort: false }
        page: { sort: false }
        icon: { optional: true, sort: false }
        permissions: {}
        hidden: { label: studio.hidden, value: row.hidden || null, format: boolean, sort: false }
        state: { card: badge, sort: false }
      actions:
        - label: studio.newItem
          icon: plus
          look: primary
          dialog:
            body:
              - form:
                  call: saveMenuItem
                  submit: ui.save
                  columns: 2
                  fields:
                    kind: { initial: "'page'" }
                    parent: &parent { options: terms.groups, placeholder: studio.topLevel }
                    page: &page
                      widget: search
                      options:
                        items: terms.pages
                        label: "option.value + ': ' + option.label"
                    path: { help: studio.routeHelp }
                    address: { span: 2 }
                    titles: &titles { label: studio.title, help: studio.titlesHelp, span: 2 }
                    icon: &icon { widget: search, options: terms.icons }
                    permissions: &who { options: terms.permissions, help: studio.permissionsHelp }
                    hidden: &hidden { help: studio.hiddenHelp, span: 2 }
                    affix: {}
                    bar: {}
                  then: { notify: studio.published }
        - label: studio.resetMenu
          look: danger
          confirm: studio.confirmResetMenu
          call: resetMenu
      rowActions:
        - label: ui.edit
          dialog:
            body:
              - text:
                  text: { text: studio.misfit, values: { reason: "join(row.problems, ' ')" } }
                  tone: warning
                  hide: empty(row.problems)
              - form:
                  call: saveMenuItem
                  values: row
                  columns: 2
                  fields:
                    kind: { disabled: row.isBuiltIn }
                    parent: *parent
                    page: *page
                    path: { disabled: row.isBuiltIn }
                    address: { span: 2 }
                    titles: *titles
                    icon: *icon
                    permissions: *who
                    hidden: *hidden
                    affix: {}
                    bar: {}
                  then: { notify: studio.published }
        - label: studio.up
          disabled: row.isFirst
          call: moveMenuItem
          with: { id: row.id, direction: "'up'" }
        - label: studio.down
          disabled: row.isLast
          call: moveMenuItem
          with: { id: row.id, direction: "'down'" }
        - label: studio.reset
          look: danger
          hide: "!row.isBuiltIn || row.state == 'default'"
          confirm: ui.confirmAction
          call: resetMenu
          with: { id: row.id, revision: row.revision }
        - label: ui.delete
          look: danger
          hide: row.isBuiltIn
          confirm: { text: studio.confirmDelete, values: { name: row.title } }
          call: deleteMenuItem
          with: { id: row.id, revision: row.revision }
