# yaml-language-server: $schema=../../page.schema.json
title: imports.title
body:
  - grid:
      body:
        - form:
            title: imports.upload
            call: uploadImport
            submit: imports.check
            fields:
              file: { help: imports.fileHelp, settings: { accept: '.csv,.tsv,.txt,.xlsx' } }
              dateOrder: { help: imports.dateOrderHelp }
            then:
              notify: imports.uploaded
              go: { to: /imports/:id, with: { id: result.id } }
        - text:
            title: imports.howTo
            text: imports.about
            markdown: true
            actions:
              - { label: imports.template, icon: download, download: getImportTemplate }
  - list:
      title: imports.earlier
      call: listImports
      export: false
      columns:
        fileName: { card: title }
        status: { card: badge }
        rows: {}
        problems: {}
        uploadedBy: {}
        createdAt: { card: subtitle }
      open: { go: { to: /imports/:id, with: { id: row.id } } }
      empty: imports.empty
