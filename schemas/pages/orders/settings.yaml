# yaml-language-server: $schema=../../page.schema.json
title: mallSettings.title
body:
  - form:
      load: { call: getMallSettings }
      call: changeMallSettings
      sections:
        - title: refund.title
          columns: 2
          fields:
            refundWindow: { span: 2, help: mallSettings.refundWindowHelp }
            acceptsRisk: { span: 2, widget: checkbox, help: mallSettings.risk }
            buyBackRate: {}
            buyBackMonths: {}
        - title: settle.payment
          columns: 2
          fields:
            unpaidMinutes: {}
            mostUnpaid: {}
            appOnly: { span: 2, widget: checkboxes, help: mallSettings.appOnlyHelp }
