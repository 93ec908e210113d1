# yaml-language-server: $schema=../../page.schema.json
title: bulletin.write
params: { id: integer }
body:
  - text: { text: bulletin.editHelp, tone: info, hide: empty(params.id) }
  - form:
      load: { call: getBulletinForm, with: { id: params.id } }
      call: saveBulletin
      reset: true
      sections:
        - columns: 4
          fields:
            kind: {}
            startsAt: { help: bulletin.startsAtHelp }
            endsAt: { help: bulletin.endsAtHelp }
            isPinned: {}
        - fields:
            texts:
              help: bulletin.textsHelp
              settings: { columns: 2 }
              fields:
                zh-cn: &text { span: 1, settings: { columns: 1 }, fields: { title: {}, body: {} } }
                zh-tw: *text
                en: *text
                ja: *text
        - fields:
            pictures:
              help: bulletin.picturesHelp
              widget: image
              options:
                call: listFiles
                with: { folder: "'bulletins'" }
                search: search
                value: 'option.width ? option.url : null'
              call: { call: uploadImage, with: { folder: "'bulletins'" } }
              settings: { maxSize: 10485760 }
      submit: bulletin.save
      then: { go: { to: /bulletinEditor/preview/:id, with: { id: result.id } } }
