# yaml-language-server: $schema=../../page.schema.json
title: { text: imports.titleOf, values: { name: upload.fileName } }
params: { id: integer }
data:
  upload: { call: getImport, with: { id: params.id } }
refresh: { seconds: 1, while: "includes(['checking', 'importing'], upload.status)" }
body:
  - text: { value: upload.failure, tone: danger, hide: empty(upload.failure) }
  - text:
      {
        text: imports.state.refused,
        tone: danger,
        hide: upload.status != 'refused' || upload.problems == 0,
      }
  - text: { text: imports.state.ready, tone: success, hide: upload.status != 'ready' }
  - text: { text: imports.state.done, tone: success, hide: upload.status != 'done' }
  - text:
      text: { text: imports.ignored, values: { headers: "join(upload.ignored, ', ')" } }
      tone: warning
      hide: empty(upload.ignored)
  - text:
      text: { text: imports.encoding, values: { encoding: upload.encoding } }
      tone: warning
      hide: empty(upload.encoding)
  - text:
      text: { text: imports.withoutContact, values: { members: upload.withoutContact } }
      tone: warning
      hide: upload.withoutContact == 0 || upload.problems > 0
  - detail:
      record: upload
      columns: 3
      items:
        status: {}
        progress: { format: progress, hide: "!includes(['checking', 'importing'], data.status)" }
        rows: { hide: data.rows == 0 }
        problems: { hide: data.rows == 0 }
        uploadedBy: {}
        createdAt: {}
      actions:
        - label: imports.confirm
          look: primary
          hide: upload.status != 'ready'
          call: confirmImport
          with: { id: upload.id }
          then: { notify: imports.begun }
        - { label: imports.another, hide: upload.status != 'refused', look: primary, go: /imports }
        - {
            label: people.members.title,
            hide: upload.status != 'done',
            permission: admin.member.read,
            go: /people,
          }
        - label: imports.discard
          look: danger
          hide: "!includes(['checking', 'ready', 'refused'], upload.status)"
          call: discardImport
          with: { id: upload.id }
          then: { go: /imports }
  - list:
      title: imports.problems
      hide: upload.status != 'refused' || upload.problems == 0
      call: listImportProblems
      with: { id: upload.id }
      sort: row
      columns:
        row: {}
        column: {}
        value: {}
        message: { card: title }
  - stats:
      title: imports.totals
      hide: upload.rows == 0 || upload.problems > 0
      record: upload.totals
      items:
        {
          bonus: {},
          order: {},
          shopping: {},
          consumption: {},
          repeat: {},
          declaration: {},
          voucher: {},
          advertising: {},
        }
  - table:
      title: imports.sample
      hide: upload.rows == 0 || upload.problems > 0
      rows: upload.sample
      columns:
        row: {}
        memberNo: { card: subtitle }
        name: { card: title }
        phone: {}
        joinedOn: {}
        bonus: {}
