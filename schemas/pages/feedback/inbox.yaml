# yaml-language-server: $schema=../../page.schema.json
title: feedback.inbox
body:
  - list:
      call: listFeedback
      sort: -sentAt
      filters:
        status: { initial: "'open'" }
        type: {}
        memberNo: {}
        search: {}
        dates: { parts: [from, to] }
      columns:
        excerpt: { card: title, width: 260 }
        suggestion: { label: feedback.fullText, optional: true }
        typeName: {}
        memberNo: { optional: true }
        memberName: {}
        status: { card: badge }
        sentAt: { card: subtitle, format: relative }
      open: &reading
        drawer:
          title: feedback.title
          body:
            - detail:
                record: row
                items:
                  memberName: {}
                  memberNo: { copy: true }
                  typeName: {}
                  sentAt: {}
                  status: {}
                  suggestion: { wide: true }
                  picture:
                    hide: empty(data.picture)
                    permission: admin.file.read
                    settings: { size: 160 }
                    wide: true
            - table:
                hide: empty(row.replies)
                rows: row.replies
                columns:
                  text: { card: title }
                  by: { card: subtitle }
                  at: { card: subtitle }
            - form:
                hide: row.status == 'withdrawn'
                call: replyToFeedback
                with: { id: row.id }
                submit: feedback.sendReply
                fields:
                  text: { help: feedback.replyHelp, settings: { rows: 4 } }
                then: { notify: feedback.replySent }
      actions:
        - label: feedback.editTypes
          icon: tags
          permission: admin.dictionary.manage
          go: { to: /studio/dictionaries/:name, with: { name: "'feedbackType'" } }
      rowActions:
        - label: feedback.reply
          hide: row.status == 'withdrawn'
          then: *reading
        - label: feedback.close
          hide: row.status != 'open'
          confirm: feedback.confirmClose
          call: closeFeedback
          with: { id: row.id }
      empty: feedback.inboxEmpty
