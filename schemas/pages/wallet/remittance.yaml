# yaml-language-server: $schema=../../page.schema.json
title: pages.remittance.title
data:
  company: { call: getRemittanceTerms }
body:
  - text: { text: remittance.notOpen, tone: warning, hide: company.isOpen }
  - detail:
      title: pages.remittance.payTo
      record: company
      hide: '!company.isOpen'
      items:
        bankName: {}
        accountName: {}
        accountNumber: { copy: true }
      actions:
        - label: pages.remittance.report
          icon: plus
          look: primary
          dialog:
            body:
              - text:
                  tone: info
                  text:
                    text: pages.remittance.about
                    values:
                      account: "join([company.bankName, company.accountNumber, company.accountName], ' · ')"
              - form:
                  call: reportRemittance
                  submit: pages.withdrawal.submit
                  fields:
                    kind:
                      widget: radio
                      initial: "'order'"
                      options: { items: terms.kinds, value: option.value, label: option.label }
                    currency:
                      hide: len(terms.currencies) == 1
                      options: { items: terms.currencies, value: option.code }
                    amount: {}
                    exchangeRate:
                      computed: pick(terms.currencies, 'code', form.currency ?? 'MYR').rate
                      widget: hidden
                    reference: { help: pages.remittance.referenceHelp, autocomplete: 'off' }
                    receipt: {}
                    remarks: {}
                  then: { notify: pages.withdrawal.applied }
  - list:
      title: pages.remittance.history
      call: listRemittances
      sort: -appliedAt
      filters:
        number: {}
        status: {}
        dates: { parts: [from, to] }
      columns:
        number: { card: title }
        appliedAt: { card: subtitle }
        kind: { format: text }
        points: { card: figure }
        reference: {}
        status: { card: badge }
      open:
        drawer:
          title: applicationKind.remittance
          body:
            - detail:
                record: row
                columns: 1
                items:
                  number: { copy: true }
                  status: {}
                  reason: { hide: empty(data.reason) }
                  currency: {}
                  amount: {}
                  kind: { format: text }
                  points: {}
                  reference: {}
                  remarks: { hide: empty(data.remarks) }
                  appliedAt: {}
                  decidedAt: { hide: empty(data.decidedAt) }
                  receipt: { settings: { size: 160 } }
      rowActions:
        - label: pages.withdrawalDetail.cancel
          look: danger
          hide: row.status != 'pending'
          call: cancelApplication
          with: { id: row.id }
      empty: pages.remittance.empty
