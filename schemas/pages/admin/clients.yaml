# yaml-language-server: $schema=../../page.schema.json
title: clients.title
body:
  - text: { text: clients.about, tone: info }
  - list:
      call: listClients
      export: false
      columns:
        name: { card: title }
        key: { copy: true }
        secret: { copy: true }
        status: { card: badge }
        isOriginal: {}
      actions:
        - label: clients.add
          icon: plus
          look: primary
          dialog:
            body:
              - form:
                  call: addClient
                  submit: ui.save
                  fields:
                    name: {}
                    key: { help: clients.keyHelp, autocomplete: 'off' }
      rowActions:
        - label: clients.rename
          dialog:
            body:
              - form:
                  call: renameClient
                  with: { id: row.id }
                  values: row
                  submit: ui.save
                  fields: { name: {} }
        - label: clients.renew
          hide: row.isOriginal
          confirm: { text: clients.confirmRenew, values: { name: row.name } }
          call: renewClientSecret
          with: { id: row.id }
        - label: clients.disable
          hide: row.isOriginal || row.status == 'disabled'
          confirm: { text: clients.confirmDisable, values: { name: row.name } }
          call: setClientEnabled
          with: { id: row.id, enabled: false }
        - label: clients.enable
          hide: row.status == 'enabled'
          call: setClientEnabled
          with: { id: row.id, enabled: true }
        - label: ui.delete
          look: danger
          hide: row.isOriginal
          confirm: { text: clients.confirmDelete, values: { name: row.name } }
          call: deleteClient
          with: { id: row.id }
