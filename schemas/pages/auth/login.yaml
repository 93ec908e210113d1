# yaml-language-server: $schema=../../page.schema.json
title: pages.login.title
data:
  site: { call: getSiteInfo }
body:
  - tabs:
      id: by
      panes:
        password:
          title: login.byPassword
          body:
            - form:
                call: signIn
                guard: false
                submit: pages.login.submit
                fields:
                  account: { autocomplete: username, placeholder: pages.login.accountHint }
                  password: { autocomplete: current-password }
                  enrolmentLink:
                    label: login.enrolmentLink
                    computed: refusal.data.enrolment.link
                    format: qr
                    settings: { size: 180, padding: 10 }
                    hide: '!refusal.data.enrolment'
                  enrolmentKey:
                    label: login.enrolmentKey
                    computed: refusal.data.enrolment.key
                    settings: { copy: true }
                    hide: '!refusal.data.enrolment'
                  totp:
                    autocomplete: one-time-code
                    settings: { digits: true }
                    required: true
                    hide: '!refusal.data.needsTotp'
                  imageCode:
                    widget: imageCode
                    call: getImageCode
                    values: { round: refusal.count }
                    required: true
                    hide: '!refusal.data.needsImageCode'
                  remember: { widget: checkbox }
                then: &signIn
                  signIn: { key: result.sessionKey, id: result.loginId, remember: form.remember }
        mobile:
          title: login.byMobile
          body:
            - text: { text: errors.smsNotSetUp, tone: info, hide: site.hasSms }
            - form:
                call: signInByMobile
                hide: '!site.hasSms'
                guard: false
                submit: pages.login.submit
                fields:
                  phone: { autocomplete: tel }
                  code:
                    widget: code
                    help: login.mobileHelp
                    call: { call: sendCheckCode, with: { purpose: "'signIn'", phone: form.phone } }
                  remember: { widget: checkbox }
                then: *signIn
            - text: { text: outbox.hint, tone: info, hide: '!site.isDemo' }
        qr:
          title: login.byQr
          body:
            - form:
                call: signInByQr
                guard: false
                fields:
                  secret:
                    label: qr.scan
                    widget: qrSignIn
                    call: { call: showQrCode, with: { secret: form.secret } }
                  remember: { widget: checkbox }
                then: *signIn
  - actions:
      - { label: login.forgot, look: link, go: /reset_password }
      - { label: login.createAccount, look: link, go: /user_register }
