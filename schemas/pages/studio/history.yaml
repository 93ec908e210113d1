# yaml-language-server: $schema=../../page.schema.json
title: { text: studio.historyOf, values: { id: params.id } }
params: { id: string }
body:
  - list:
      call: listPageVersions
      with: { id: params.id }
      rowKey: version
      export: false
      empty: studio.noVersions
      columns:
        version: { card: title }
        action: { card: badge }
        changedBy: {}
        at: { card: subtitle }
      actions:
        - label: studio.compareTwo
          needs: some
          disabled: len(selection) != 2
          dialog:
            title: studio.difference
            body:
              - custom:
                  name: difference
                  call: comparePageVersions
                  with:
                    id: params.id
                    before: min(selection[0].version, selection[1].version)
                    after: max(selection[0].version, selection[1].version)
                  values: { before: data.before, after: data.after }
      rowActions:
        - label: studio.difference
          dialog:
            body:
              - custom:
                  name: difference
                  call: comparePageVersions
                  with: { id: params.id, before: row.version - 1, after: row.version }
                  values: { before: data.before, after: data.after }
        - label: studio.rollBack
          hide: row.isLatest || row.action == 'reset'
          dialog:
            body:
              - text: { text: studio.publishHelp, tone: info }
              - custom:
                  name: difference
                  call: comparePageVersions
                  with: { id: params.id, after: row.version }
                  values: { before: data.before, after: data.after }
                  actions:
                    - label: studio.publishNow
                      look: primary
                      call: rollBackPage
                      with: { id: params.id, revision: row.revision, version: row.version }
                      then: { notify: studio.published, close: true }
