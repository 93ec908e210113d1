# yaml-language-server: $schema=../../page.schema.json
title: pages.collectionAccounts.title
body:
  - list:
      call: listCollectionAccounts
      export: false
      columns:
        bankName: { card: title, sort: false }
        accountNumber: { copy: true }
        accountName: {}
        paymentMethod: { format: text, card: subtitle }
        bankType: { format: text, optional: true }
        branch: { optional: true }
        cardPhoto: { card: image }
        enabled: {}
      empty: pages.collectionAccounts.empty
      actions:
        - label: pages.collectionAccounts.add
          icon: plus
          look: primary
          dialog: { page: wallet/newAccount }
      rowActions:
        - label: ui.edit
          dialog:
            title: pages.collectionAccounts.edit
            body:
              - form:
                  load: { call: getCollectionAccount, with: { id: row.id } }
                  call: updateCollectionAccount
                  fields:
                    paymentMethod: { widget: radio }
                    bankName:
                      options:
                        items: "form.paymentMethod == 'eWallet' ? terms.eWallets : terms.banks"
                        value: option.value
                        label: option.label
                    bankType: {}
                    branch: {}
                    accountNumber: { settings: { digits: true } }
                    accountName: {}
                    cardPhoto: { help: pages.collectionAccounts.photoHelp }
                    enabled: { help: pages.collectionAccounts.enabledHelp }
                    transactionPassword: { autocomplete: 'off', settings: { digits: true } }
        - label: ui.delete
          look: danger
          confirm:
            text: pages.collectionAccounts.confirmDelete
            values: { bank: row.bankName, number: row.accountNumber }
          call: deleteCollectionAccount
          with: { id: row.id }
