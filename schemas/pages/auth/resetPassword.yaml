# yaml-language-server: $schema=../../page.schema.json
title: passwords.resetTitle
data:
  site: { call: getSiteInfo }
body:
  - text: { text: passwords.resetNotSetUp, tone: info, hide: site.hasSms || site.hasEmail }
  - form:
      call: resetPassword
      hide: '!site.hasSms && !site.hasEmail'
      guard: false
      submit: passwords.reset
      fields:
        account:
          label: passwords.memberNo
          help: passwords.staffHelp
          autocomplete: username
          initial: user.loginId
        channel:
          local: string
          label: auth.channel
          widget: radio
          dictionary: channel
          initial: "site.hasSms ? 'sms' : 'email'"
          required: true
          hide: '!site.hasSms || !site.hasEmail'
        code:
          widget: code
          help: passwords.codeHelp
          call:
            call: sendCheckCode
            with:
              purpose: "'resetPassword'"
              account: form.account
              channel: "form.channel ?? (site.hasSms ? 'sms' : 'email')"
        which: { widget: radio, initial: "'signIn'", help: passwords.whichHelp }
        newPassword: { help: passwords.newHelp }
        confirmPassword: {}
        newTransactionPassword: { help: passwords.newTransactionHelp, settings: { digits: true } }
        confirmTransactionPassword: { settings: { digits: true } }
      then: { notify: passwords.wasReset, go: / }
  - text: { text: outbox.hint, tone: info, hide: '!site.isDemo' }
