# yaml-language-server: $schema=../../page.schema.json
title: security.title
data:
  security: { call: getSecurity }
  site: { call: getSiteInfo }
body:
  - text:
      text: security.noTransactionPassword
      tone: warning
      permission: security.manage
      hide: security.hasTransactionPassword
  - grid:
      body:
        - text:
            title: passwords.signIn
            text: security.passwordIntro
            actions:
              - label: security.changePassword
                dialog:
                  body:
                    - form:
                        call: changePassword
                        submit: ui.save
                        fields:
                          password: { autocomplete: current-password }
                          newPassword: { help: passwords.newHelp }
                          confirmPassword: {}
                        then: { notify: security.passwordChanged }
              - { label: login.forgot, look: link, role: member, go: /reset_password }
        - text:
            title: passwords.transaction
            text: security.transactionIntro
            permission: security.manage
            actions:
              - label: security.changeTransaction
                hide: '!security.hasTransactionPassword'
                dialog:
                  body:
                    - form:
                        call: changeTransactionPassword
                        submit: ui.save
                        fields:
                          transactionPassword: &transactionPassword
                            autocomplete: 'off'
                            settings: { digits: true }
                          newTransactionPassword: &newTransactionPassword
                            help: passwords.newTransactionHelp
                            settings: { digits: true }
                          confirmTransactionPassword: { settings: { digits: true } }
                        then: { notify: security.passwordChanged }
              - label: security.forgotTransaction
                look: link
                hide: '!security.hasTransactionPassword'
                dialog: &setByCode
                  title: security.setTransaction
                  body:
                    - form:
                        call: resetPassword
                        with: { account: user.loginId, which: "'transaction'" }
                        submit: ui.save
                        fields:
                          channel:
                            local: string
                            label: auth.channel
                            widget: radio
                            dictionary: channel
                            initial: "security.phone && site.hasSms ? 'sms' : 'email'"
                            required: true
                            hide: '!site.hasSms || !site.hasEmail'
                          code:
                            widget: code
                            call:
                              call: sendCheckCode
                              with:
                                purpose: "'resetPassword'"
                                account: user.loginId
                                channel: "form.channel ?? (site.hasSms ? 'sms' : 'email')"
                          newPassword: {}
                          confirmPassword: {}
                          newTransactionPassword: *newTransactionPassword
                          confirmTransactionPassword: { settings: { digits: true } }
                        then: { notify: security.passwordChanged }
              - label: security.setTransaction
                look: primary
                hide: security.hasTransactionPassword
                dialog: *setByCode
        - detail:
            title: security.contacts
            record: security
            permission: security.manage
            items: { phone: {}, email: {} }
            actions:
              - label: security.changePhone
                dialog:
                  body:
                    - form:
                        call: changePhone
                        submit: ui.save
                        fields:
                          phone: { label: security.newPhone, autocomplete: tel }
                          code:
                            widget: code
                            call: { call: sendContactCode, with: { phone: form.phone } }
                          transactionPassword: *transactionPassword
                        then: { notify: notices.phoneChanged }
              - label: security.changeEmail
                dialog:
                  body:
                    - form:
                        call: changeEmail
                        submit: ui.save
                        fields:
                          email: { label: security.newEmail, autocomplete: email }
                          code:
                            widget: code
                            call: { call: sendContactCode, with: { email: form.email } }
                          transactionPassword: *transactionPassword
                        then: { notify: notices.emailChanged }
        - text:
            title: security.otherAccount
            text: security.switchIntro
            actions:
              - label: security.switch
                dialog:
                  body:
                    - form:
                        call: switchAccount
                        guard: false
                        submit: security.switch
                        fields:
                          account: { autocomplete: username, placeholder: pages.login.accountHint }
                          password: { autocomplete: current-password }
                          totp:
                            autocomplete: one-time-code
                            settings: { digits: true }
                            required: true
                            hide: '!refusal.data.needsTotp || !!refusal.data.enrolment'
                          remember: { widget: checkbox }
                        then:
                          signIn:
                            { key: result.sessionKey, id: result.loginId, remember: form.remember }
              - { label: shell.signOut, look: link, signOut: true }
  - list:
      title: sessions.title
      call: listSessions
      export: false
      columns:
        device: { card: title }
        current:
          label: sessions.which
          value: "row.isCurrent ? 'current' : 'other'"
          dictionary: sessionKind
          card: badge
        address: {}
        createdAt: {}
        usedAt: { format: relative }
      actions:
        - label: sessions.endOthers
          icon: sign-out
          confirm: sessions.endOthersQuestion
          call: endOtherSessions
          notify: sessions.othersEnded
      rowActions:
        - label: sessions.end
          look: danger
          hide: row.isCurrent
          confirm: { text: sessions.endQuestion, values: { device: row.device } }
          call: endSession
          with: { id: row.id }
          notify: sessions.ended
