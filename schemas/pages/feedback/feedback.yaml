# yaml-language-server: $schema=../../page.schema.json
title: feedback.title
body:
  - form:
      call: sendFeedback
      submit: feedback.send
      reset: true
      fields:
        type: {}
        suggestion: { settings: { rows: 4 }, placeholder: feedback.suggestionHint }
        picture: { help: feedback.pictureHelp }
      then: { notify: feedback.sent }
  - list:
      title: feedback.mine
      call: listOwnFeedback
      sort: -sentAt
      pageSize: 10
      export: false
      columns:
        excerpt: { card: title }
        typeName: {}
        status: { card: badge }
        sentAt: { card: subtitle, format: relative }
      open:
        drawer:
          title: feedback.title
          body:
            - detail:
                record: row
                columns: 1
                items:
                  status: {}
                  typeName: {}
                  sentAt: {}
                  suggestion: { wide: true }
                  picture: { hide: empty(data.picture), settings: { size: 160 } }
            - table:
                hide: empty(row.replies)
                rows: row.replies
                columns:
                  text: { card: title }
                  at: { card: subtitle }
      rowActions:
        - label: feedback.withdraw
          look: danger
          hide: row.status != 'open'
          confirm: feedback.confirmWithdraw
          call: withdrawFeedback
          with: { id: row.id }
      empty: feedback.noneSent
