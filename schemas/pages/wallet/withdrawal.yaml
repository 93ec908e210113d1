# yaml-language-server: $schema=../../page.schema.json
title: pages.withdrawal.title
body:
  - grid:
      columns: 3
      body:
        - form:
            span: 2
            call: applyForWithdrawal
            submit: pages.withdrawal.submit
            columns: 2
            fields:
              accountId:
                span: 2
                widget: radio
                options: terms.accounts
                initial: 'len(terms.accounts) == 1 ? terms.accounts[0].id : null'
                actions:
                  - {
                      label: pages.collectionAccounts.add,
                      icon: plus,
                      dialog: { page: wallet/newAccount },
                    }
              points:
                span: 2
                help:
                  text: pages.withdrawal.pointsHelp
                  values: { most: terms.withdrawable }
              fee: { computed: 'percent(form.points, terms.feeRate)', hide: '!form.points' }
              netPoints:
                {
                  computed: 'form.points - percent(form.points, terms.feeRate)',
                  hide: '!form.points',
                }
              feeRate: { computed: terms.feeRate, widget: hidden }
              exchangeRate: { computed: terms.exchangeRate, widget: hidden }
              remarks: {}
              transactionPassword: { autocomplete: 'off', settings: { digits: true } }
            then:
              notify: pages.withdrawal.applied
              go: { to: /withdrawalDetail/:id, with: { id: result.id } }
        - detail:
            title: pages.withdrawal.limits
            call: getWithdrawalTerms
            columns: 1
            items:
              bonus: {}
              withdrawable: {}
              minimum: {}
              multiple: {}
              feeRate: { format: percent }
              exchangeRate: { hide: data.exchangeRate == 1 }
              leftToday: {}
