# yaml-language-server: $schema=../../page.schema.json
title: studio.pages
body:
  - list:
      call: listPages
      export: false
      pageSize: 50
      filters:
        search: {}
        state: {}
      columns:
        title: { card: title }
        id: { card: subtitle }
        routes: {}
        state: { card: badge }
        problems: { optional: true }
        changedBy: {}
        changedAt: { format: relative }
      open: { go: { to: '/studio/pages/:id', with: { id: row.id } } }
      actions:
        - label: studio.newPage
          icon: plus
          look: primary
          dialog:
            body:
              - form:
                  call: createPage
                  submit: studio.start
                  fields:
                    operation:
                      widget: search
                      help: studio.operationHelp
                      options:
                        items: terms.operations
                        label: "option.id + ': ' + option.summary"
                    id: { help: studio.pageIdHelp }
                    titles: { label: studio.title }
                  then: { go: { to: '/studio/pages/:id', with: { id: result.id } } }
      rowActions:
        - label: studio.whyMisfit
          hide: row.state != 'misfit'
          dialog:
            body:
              - text:
                  tone: warning
                  text: { text: studio.misfit, values: { reason: "join(row.problems, ' ')" } }
        - label: studio.history
          hide: row.revision == 0
          go: { to: '/studio/history/:id', with: { id: row.id } }
        - label: studio.reset
          look: danger
          hide: "!row.isBuiltIn || row.state == 'default'"
          confirm: studio.confirmResetPage
          call: resetPage
          with: { id: row.id, revision: row.revision }
        - label: ui.delete
          look: danger
          hide: row.isBuiltIn
          confirm: { text: studio.confirmDelete, values: { name: row.title } }
          call: resetPage
          with: { id: row.id, revision: row.revision }
