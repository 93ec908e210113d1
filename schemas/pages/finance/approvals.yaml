# yaml-language-server: $schema=../../page.schema.json
title: pages.approvals.title
body:
  - list:
      call: listApplications
      sort: -appliedAt
      filters:
        status: { initial: "'pending'" }
        kind: {}
        memberNo: {}
        number: {}
        dates: { parts: [from, to] }
      columns:
        number: { label: approvals.shortNumber }
        kind: { format: text, card: title }
        memberNo: {}
        memberName: {}
        appliedAt: { card: subtitle, format: relative }
        amount: { label: fields.points, card: figure }
        status: { card: badge }
        decidedAt: { optional: true }
      open: { go: { to: /approvals/:id, with: { id: row.id } } }
      actions:
        - label: pages.approvals.approveMany
          icon: check
          needs: some
          call: approveApplications
          with: { ids: "pluck(selection, 'id')" }
          then: &outcome
            dialog:
              title: pages.approvals.outcome
              body:
                - table:
                    rows: result.results
                    columns:
                      number: {}
                      message: { tone: "row.error ? 'danger' : 'success'" }
                    footer:
                      refused: { value: result.refused, label: approvals.refused, format: number }
                      decided: { value: result.decided, label: approvals.decided, format: number }
                    actions:
                      - { label: ui.close, look: primary, close: true }
        - label: pages.approvals.rejectMany
          icon: times
          needs: some
          dialog:
            body:
              - form:
                  call: rejectApplications
                  with: { ids: "pluck(selection, 'id')" }
                  submit: pages.approvals.reject
                  fields:
                    reason: { help: pages.approvals.reasonHelp }
                  then: *outcome
      rowActions:
        - label: pages.approvals.approve
          hide: row.status != 'pending'
          call: approveApplication
          with: { id: row.id }
          then: { notify: pages.approvals.approved }
        - label: pages.approvals.reject
          look: danger
          hide: row.status != 'pending'
          dialog:
            body:
              - form:
                  call: rejectApplication
                  with: { id: row.id }
                  submit: pages.approvals.reject
                  fields:
                    reason: { help: pages.approvals.reasonHelp }
                  then: { notify: pages.approvals.rejected }
      empty: pages.approvals.empty
