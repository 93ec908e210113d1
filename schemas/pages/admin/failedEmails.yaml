# yaml-language-server: $schema=../../page.schema.json
title: failedEmails.title
body:
  - text: { text: failedEmails.about, tone: info }
  - list:
      call: listFailedEmails
      filters: { state: {} }
      columns:
        at: { card: subtitle }
        account: { card: title }
        email: {}
        state: { card: badge }
        failure: {}
        tries: {}
        nextTryAt: {}
      actions:
        - label: failedEmails.resendAll
          icon: refresh
          confirm: failedEmails.resendQuestion
          call: resendEmails
        - label: failedEmails.dismissAll
          look: danger
          confirm: failedEmails.dismissQuestion
          call: dismissEmails
      rowActions:
        - label: ui.retry
          hide: row.state != 'givenUp'
          call: resendEmails
          with: { ids: '[row.id]' }
        - label: failedEmails.dismiss
          hide: row.state != 'givenUp'
          call: dismissEmails
          with: { ids: '[row.id]' }
      empty: failedEmails.empty
