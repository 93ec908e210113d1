# yaml-language-server: $schema=../../page.schema.json
title: pages.collectionAccounts.add
body:
  - form:
      call: addCollectionAccount
      submit: ui.save
      fields:
        paymentMethod: { widget: radio }
        bankName:
          options:
            items: "form.paymentMethod == 'eWallet' ? terms.eWallets : terms.banks"
            value: option.value
            label: option.label
        bankType: { initial: "'savings'" }
        branch: {}
        accountNumber: { settings: { digits: true } }
        accountName: { initial: terms.accountName }
        cardPhoto: { help: pages.collectionAccounts.photoHelp }
        transactionPassword: { autocomplete: 'off', settings: { digits: true } }
