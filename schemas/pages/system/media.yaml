# yaml-language-server: $schema=../../page.schema.json
title: media.title
permission: admin.media.manage
body:
  - text: { text: media.about, tone: info }
  - list:
      id: files
      call: listFiles
      filters:
        search: {}
        folder: {}
      sort: -createdAt
      columns:
        preview:
          label: media.preview
          value: 'row.width ? row.url : null'
          format: image
          card: image
        name: { card: title }
        folder: { card: badge }
        size: { label: media.kilobytes, value: 'max(1, round(row.size / 1024))', format: number }
        width: { optional: true }
        height: { optional: true }
        mediaType: { optional: true }
        url: { optional: true, copy: true }
        createdAt: {}
      empty: media.empty
      actions:
        - label: media.upload
          icon: upload
          look: primary
          dialog:
            body:
              - form:
                  call: uploadFile
                  submit: media.upload
                  fields:
                    folder: { required: true, initial: "filters.folder ?? 'general'" }
                    file: { help: media.limits }
                  then: { notify: media.uploaded }
        - label: ui.delete
          icon: trash
          needs: some
          confirm: media.confirmDeleteSome
          call: deleteFiles
          with: { ids: "pluck(selection, 'id')" }
      rowActions:
        - label: media.copyAddress
          hide: row.folder == 'private'
          copy: row.url
        - label: media.download
          hide: row.folder == 'private'
          download: { call: getPublicFile, with: { key: row.key } }
        - label: media.download
          hide: row.folder != 'private'
          download: { call: getPrivateFile, with: { key: row.key } }
        - label: ui.delete
          look: danger
          confirm: { text: media.confirmDelete, values: { name: row.name } }
          call: deleteFiles
          with: { ids: '[row.id]' }
