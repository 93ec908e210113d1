# yaml-language-server: $schema=../../page.schema.json
title: center.title
data:
  standing: { call: getCenterTerms }
body:
  - detail:
      title: center.yours
      hide: empty(standing.center)
      record: standing.center
      columns: 2
      items:
        centerNo: { copy: true }
        centerName: {}
  - text: { text: center.waiting, tone: info, hide: '!standing.hasPending' }
  - text:
      title: center.become
      hide: '!empty(standing.center) || standing.hasPending'
      text: center.intro
      actions:
        - label: center.apply
          look: primary
          dialog:
            title: center.become
            body:
              - form:
                  call: applyForCenter
                  submit: center.apply
                  fields:
                    centerNo: { help: center.numberHelp, autocomplete: 'off' }
                    centerName: { initial: user.infoName }
                    remarks: { help: center.remarksHelp }
                  then: { notify: center.applied }
  - list:
      title: center.applications
      call: listCenterApplications
      export: false
      columns:
        number: { optional: true }
        centerNo: { card: title }
        centerName: {}
        remarks: { optional: true }
        status: { card: badge }
        appliedAt: { card: subtitle, sort: false }
        reason: {}
        decidedAt: { optional: true }
      rowActions:
        - label: center.withdraw
          look: danger
          hide: row.status != 'pending'
          confirm: { text: center.withdrawQuestion, values: { centerNo: row.centerNo } }
          call: withdrawCenterApplication
          with: { id: row.id }
      empty: center.none
