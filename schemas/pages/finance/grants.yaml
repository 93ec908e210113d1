# yaml-language-server: $schema=../../page.schema.json
title: pages.grants.title
params: { only: string }
body:
  - list:
      call: listGrants
      sort: -requestedAt
      filters:
        status: { initial: params.only }
        memberNo: {}
        kind: {}
        dates: { parts: [from, to] }
      columns:
        number: { optional: true }
        requestedAt: { card: subtitle, format: date }
        memberNo: {}
        memberName: { card: title }
        kind: { format: text }
        points: { card: figure, signed: true, tone: "row.points < 0 ? 'danger' : null" }
        reason: { width: 160 }
        requestedBy: { optional: true }
        decidedBy: { optional: true }
        status: { card: badge }
      actions:
        - label: pages.grants.add
          icon: plus
          look: primary
          dialog:
            body:
              - form:
                  call: requestGrant
                  fields:
                    memberNo: { autocomplete: 'off' }
                    memberName: { computed: terms.memberName }
                    kind: {}
                    balance:
                      computed: 'empty(form.kind) ? null : terms.balances[form.kind]'
                      format: amount
                    points: { help: pages.grants.pointsHelp }
                    reason: {}
                  then:
                    - { notify: pages.grants.saved }
      rowActions:
        - label: pages.grants.confirm
          hide: row.status != 'pending' || row.isOwn
          call: confirmGrant
          with: { id: row.id }
        - label: pages.grants.decline
          look: danger
          hide: row.status != 'pending'
          confirm: pages.grants.confirmDecline
          call: declineGrant
          with: { id: row.id }
      empty: pages.grants.empty
