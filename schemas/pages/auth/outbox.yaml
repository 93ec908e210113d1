# yaml-language-server: $schema=../../page.schema.json
title: outbox.title
body:
  - text: { text: outbox.intro, tone: info }
  - list:
      call: listOutbox
      export: false
      empty: outbox.empty
      columns:
        at: { card: subtitle }
        channel: { label: outbox.channel, card: badge }
        recipient: { card: title }
        subject: { optional: true }
        text: {}
