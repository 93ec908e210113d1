# yaml-language-server: $schema=../../page.schema.json
title: pages.login.title
body:
  - form:
      call: signIn
      guard: false
      submit: pages.login.submit
      fields:
        account: { autocomplete: username, placeholder: pages.login.accountHint }
        password: { autocomplete: current-password }
        remember: { widget: checkbox }
      then:
        signIn: { key: result.sessionKey, id: result.loginId, remember: form.remember }
