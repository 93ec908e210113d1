# yaml-language-server: $schema=../../page.schema.json
title: pages.approvals.title
body:
  - list:
      call: listAllWithdrawals
      sort: -appliedAt
      filters:
        status: { initial: "'pending'" }
        memberNo: {}
        dates: { parts: [from, to] }
      columns:
        number: {}
        memberNo: {}
        memberName: { card: title }
        appliedAt: { card: subtitle }
        points: { card: figure }
        fee: { optional: true }
        netPoints: {}
        status: { card: badge }
      open:
        drawer:
          title: pages.withdrawalDetail.title
          body:
            - detail:
                call: getAnyWithdrawal
                with: { id: row.id }
                columns: 1
                items:
                  number: { copy: true }
                  status: {}
                  memberNo: {}
                  memberName: {}
                  points: {}
                  fee: {}
                  payout: {}
                  bankName: {}
                  branch: {}
                  accountNumber: { copy: true }
                  accountName: {}
                  remarks: {}
                  appliedAt: {}
                  decidedAt: {}
                  reason: { hide: empty(data.reason) }
      rowActions:
        - label: pages.approvals.approve
          hide: row.status != 'pending'
          call: approveWithdrawal
          with: { id: row.id }
          then: { notify: pages.approvals.approved }
        - label: pages.approvals.reject
          look: danger
          hide: row.status != 'pending'
          dialog:
            body:
              - form:
                  call: rejectWithdrawal
                  with: { id: row.id }
                  submit: pages.approvals.reject
                  fields:
                    reason: { help: pages.approvals.reasonHelp }
                  then: { notify: pages.approvals.rejected }
      empty: pages.approvals.empty
