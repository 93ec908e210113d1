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
        number: {}
        kind: { format: text, card: title }
        memberNo: {}
        memberName: {}
        appliedAt: { card: subtitle }
        amount: { label: fields.points, card: figure }
        status: { card: badge }
        decidedAt: { optional: true }
      open:
        drawer:
          title: pages.approvals.detail
          body:
            - text:
                call: getApplication
                with: { id: row.id }
                value: data.warning ?? data.summary
            - detail:
                call: getApplication
                with: { id: row.id }
                columns: 1
                items:
                  number: { copy: true }
                  kind: { format: text }
                  status: {}
                  memberNo: {}
                  memberName: {}
                  appliedAt: {}
                  decidedAt: { hide: empty(data.decidedAt) }
                  decidedBy: { hide: empty(data.decidedBy) }
                  reason: { hide: empty(data.reason) }
                actions:
                  - &approve
                    label: pages.approvals.approve
                    hide: row.status != 'pending'
                    call: approveApplication
                    with: { id: row.id }
                    then: { notify: pages.approvals.approved }
      rowActions:
        - *approve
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
