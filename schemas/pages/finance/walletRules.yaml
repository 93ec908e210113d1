# yaml-language-server: $schema=../../page.schema.json
title: pages.walletRules.title
body:
  - form:
      load: { call: getWalletRules }
      call: saveWalletRules
      submit: ui.save
      sections:
        - title: applicationKind.withdrawal
          columns: 2
          fields:
            withdrawalMinimum: {}
            withdrawalMultiple: {}
            withdrawalFeeRate: { help: pages.walletRules.feeHelp }
            withdrawalDailyCap: {}
        - title: pages.transfer.title
          columns: 2
          fields:
            transferMinimum: {}
            transferMultiple: {}
            transferFeeRate: {}
        - title: pages.conversion.title
          columns: 2
          fields:
            conversionDailyCap: { help: pages.walletRules.conversionHelp }
        - title: pages.grants.title
          columns: 2
          fields:
            grantThreshold: { help: pages.walletRules.thresholdHelp }
