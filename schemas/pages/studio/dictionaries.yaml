# yaml-language-server: $schema=../../page.schema.json
title: studio.dictionaries
body:
  - list:
      call: listDictionariesToEdit
      rowKey: name
      export: false
      pageSize: 50
      columns:
        name: { card: title }
        remarks: {}
        optionCount: {}
        freedom: { format: text }
        state: { card: badge }
      open: { go: { to: '/studio/dictionaries/:name', with: { name: row.name } } }
      actions:
        - label: studio.newDictionary
          icon: plus
          look: primary
          dialog:
            body:
              - form:
                  call: saveDictionary
                  submit: ui.save
                  fields:
                    name: { help: studio.dictionaryNameHelp }
                    remarks: {}
                  then: { go: { to: '/studio/dictionaries/:name', with: { name: result.id } } }
      rowActions:
        - label: ui.edit
          dialog:
            body:
              - form:
                  call: saveDictionary
                  values: row
                  fields:
                    name: { disabled: true }
                    remarks: {}
        - label: ui.delete
          look: danger
          hide: row.isBuiltIn
          confirm: { text: studio.confirmDelete, values: { name: row.name } }
          call: deleteDictionary
          with: { id: row.name, revision: row.revision }
