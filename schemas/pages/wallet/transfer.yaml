# yaml-language-server: $schema=../../page.schema.json
title: pages.transfer.title
body:
  - tabs:
      panes:
        send:
          title: pages.transfer.send
          body:
            - form:
                call: sendTransfer
                submit: pages.transfer.submit
                fields:
                  toMemberNo:
                    autocomplete: 'off'
                    check:
                      call: getRecipient
                      with: { memberNo: value }
                      valid: result.state != 'unknown'
                      message: transfer.unknownRecipient
                      note: { text: pages.transfer.recipient, values: { name: result.name } }
                  kind: { widget: radio, initial: "'bonus'" }
                  points:
                    help:
                      text: pages.transfer.pointsHelp
                      values:
                        {
                          balance: "terms.balances[form.kind ?? 'bonus']",
                          minimum: terms.minimum,
                          multiple: terms.multiple,
                        }
                  feeRate: { computed: terms.feeRate, widget: hidden }
                  remarks: { help: pages.transfer.remarksHelp }
                  transactionPassword: { autocomplete: 'off', settings: { digits: true } }
                aside:
                  - detail:
                      title: pages.wallet.yourLimits
                      record: terms
                      columns: 1
                      items:
                        balances.bonus: {}
                        balances.order: {}
                        balances.shopping: {}
                        minimum: {}
                        multiple: {}
                        feeRate: { format: percent }
                then:
                  notify:
                    text: pages.transfer.sent
                    values: { points: result.received, to: result.toMemberNo }
                  go: /wallet
        out:
          title: pages.transfer.out
          body:
            - list:
                id: out
                call: listTransfersOut
                sort: -at
                filters:
                  number: {}
                  kind: {}
                  dates: { parts: [from, to] }
                columns:
                  number: {}
                  at: { card: subtitle }
                  toMemberNo: { card: title }
                  toName: {}
                  kind: { format: text }
                  points: { card: figure }
                  fee: { optional: true }
                  balanceBefore: {}
                  remarks: {}
                empty: pages.transfer.noneOut
        in:
          title: pages.transfer.in
          body:
            - list:
                id: in
                call: listTransfersIn
                sort: -at
                filters:
                  number: {}
                  kind: {}
                  dates: { parts: [from, to] }
                columns:
                  number: {}
                  at: { card: subtitle }
                  fromMemberNo: { card: title }
                  fromName: {}
                  kind: { format: text }
                  received: { card: figure, signed: true, tone: "'success'", sort: points }
                  remarks: {}
                empty: pages.transfer.noneIn
