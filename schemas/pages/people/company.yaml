# yaml-language-server: $schema=../../page.schema.json
title: company.title
body:
  - tabs:
      panes:
        company:
          title: company.details
          body:
            - form:
                id: company
                load: getCompany
                call: saveCompany
                submit: ui.save
                sections:
                  - title: company.identity
                    columns: 2
                    fields:
                      name: {}
                      publicUrl: { help: company.publicUrlHelp }
                      logo: { call: { call: uploadImage, with: { folder: "'company'" } } }
                  - title: company.bank
                    columns: 3
                    fields:
                      bankName: {}
                      bankAccountName: {}
                      bankAccountNumber: { settings: { digits: true } }
                  - title: company.refundWindow
                    fields:
                      holidays: { help: company.holidaysHelp }
        agreement:
          title: company.agreement
          body:
            - text: { text: company.agreementHelp, tone: info }
            - form:
                id: agreement
                load: getAgreement
                call: saveAgreement
                submit: company.publishAgreement
                columns: 2
                fields:
                  current: { label: company.agreementVersion, computed: data.version }
                  text:
                    span: 2
                    fields: { zh-cn: { span: 1 }, zh-tw: {}, en: {}, ja: {} }
