# yaml-language-server: $schema=../../page.schema.json
title: pages.log.title
body:
  - text: log.about
  - list:
      call: listLog
      sort: -at
      filters:
        topic: {}
        actor: {}
        search: { placeholder: log.searchHint }
        dates: { parts: [from, to] }
        action: { widget: search }
      columns:
        at: { card: subtitle }
        who:
          label: log.who
          width: 170
          value: "row.actor ? join([row.actorName, row.actor], ' · ') : null"
        action: { card: badge }
        subject: { card: title, width: 170 }
        details: { width: 280 }
        address: { optional: true }
      open:
        drawer:
          title: log.line
          body:
            - detail:
                record: row
                columns: 1
                items:
                  at: {}
                  actorName: { hide: empty(data.actor) }
                  actor: { copy: true, hide: empty(data.actor) }
                  action: {}
                  subject: { copy: true, hide: empty(data.subject) }
                  details: { hide: empty(data.details) }
                  address: { hide: empty(data.address) }
      empty: log.empty
