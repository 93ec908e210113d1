# yaml-language-server: $schema=../../page.schema.json
title: pages.log.title
body:
  - list:
      call: listLog
      sort: -at
      filters:
        actor: {}
        action: {}
        dates: { parts: [from, to] }
      columns:
        at: { card: subtitle }
        actor: {}
        actorName: {}
        action: { card: badge }
        subject: { card: title }
        details: {}
        address: {}
