# yaml-language-server: $schema=../../page.schema.json
title: pages.conversion.title
body:
  - tabs:
      panes:
        convert:
          title: pages.conversion.submit
          body:
            - form:
                call: convertPoints
                submit: pages.conversion.submit
                fields:
                  direction: { widget: radio, initial: "'bonusToOrder'" }
                  points:
                    help:
                      text: pages.conversion.pointsHelp
                      values:
                        most: "form.direction == 'orderToBonus' ? terms.convertibleOrder : terms.convertibleBonus"
                  transactionPassword: { autocomplete: 'off', settings: { digits: true } }
                aside:
                  - detail:
                      title: pages.wallet.yourLimits
                      record: terms
                      columns: 1
                      items: { bonus: {}, order: {}, dailyCap: {}, leftToday: {} }
                then:
                  notify: { text: pages.conversion.done, values: { points: result.points } }
                  go: /wallet
        history:
          title: pages.conversion.history
          body:
            - list:
                call: listConversions
                sort: -at
                filters:
                  direction: {}
                  dates: { parts: [from, to] }
                columns:
                  number: {}
                  at: { card: subtitle }
                  direction: { format: text, card: title }
                  points: { card: figure }
                  balanceBefore: {}
                empty: pages.conversion.empty
