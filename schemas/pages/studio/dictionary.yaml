# yaml-language-server: $schema=../../page.schema.json
title: { text: studio.dictionaryOf, values: { name: params.name } }
params: { name: string }
data:
  all: listDictionariesToEdit
body:
  - text:
      text: errors.fixedLabels
      tone: info
      hide: "pick(all.rows, 'name', params.name).freedom != 'fixed'"
  - text:
      text: errors.fixedValues
      tone: info
      hide: "pick(all.rows, 'name', params.name).freedom != 'labels'"
  - list:
      call: listDictionaryValues
      with: { name: params.name }
      children: children
      export: false
      empty: studio.noValues
      columns:
        label: { card: title, tone: row.tone }
        value: { card: subtitle }
        tone: {}
        state: { card: badge }
      actions:
        - label: studio.newValue
          icon: plus
          look: primary
          hide: &closed "pick(all.rows, 'name', params.name).freedom != 'open'"
          dialog:
            body:
              - form:
                  call: saveDictionaryValue
                  with: { parent: params.name }
                  submit: ui.save
                  fields: &fields { value: {}, labels: {}, tone: {} }
      rowActions:
        - label: ui.edit
          hide: "pick(all.rows, 'name', params.name).freedom == 'fixed'"
          dialog:
            body:
              - form:
                  call: saveDictionaryValue
                  values: row
                  fields: { value: { disabled: true }, labels: {}, tone: {} }
        - label: studio.addBelow
          hide: *closed
          dialog:
            body:
              - form:
                  call: saveDictionaryValue
                  with: { parent: row.id }
                  submit: ui.save
                  fields: *fields
        - label: studio.reset
          look: danger
          hide: "!row.isBuiltIn || row.state == 'default'"
          confirm: ui.confirmAction
          call: resetDictionaryValue
          with: { id: row.id, revision: row.revision }
        - label: ui.delete
          look: danger
          hide: row.isBuiltIn
          confirm: { text: studio.confirmDelete, values: { name: row.label } }
          call: deleteDictionaryValue
          with: { id: row.id, revision: row.revision }
