# yaml-language-server: $schema=../../page.schema.json
title: invitation.signUp
params: { inviteCode: string }
data:
  site: { call: getSiteInfo }
body:
  - text: { text: invitation.needsSms, tone: info, hide: site.hasSms }
  - form:
      call: signUp
      hide: '!site.hasSms'
      with: { agreementVersion: terms.agreement.version }
      submit: invitation.join
      steps:
        - title: invitation.steps.you
          fields:
            inviteCode:
              initial: params.inviteCode
              autocomplete: 'off'
              help: invitation.codeHelp
              check:
                call: checkInvitation
                with: { inviteCode: value }
                note: { text: invitation.from, values: { name: result.inviterName } }
            name: { autocomplete: name, help: registration.nameHelp }
            idType: { initial: "'myKad'" }
            idNumber: { autocomplete: 'off' }
            email: { autocomplete: email }
            state: {}
        - title: invitation.steps.passwords
          fields:
            newPassword: { help: registration.passwordHelp }
            newPasswordAgain: {}
            newTransactionPassword:
              { help: registration.transactionPasswordHelp, settings: { digits: true } }
            newTransactionPasswordAgain: { settings: { digits: true } }
        - title: invitation.steps.confirm
          fields:
            agreement:
              label: registration.agreement
              computed: terms.agreement.text
              format: markdown
            agreed: { widget: checkbox }
            # Last, so that the code is still fresh when the form is sent.
            phone: { autocomplete: tel }
            code:
              widget: code
              call: { call: sendCheckCode, with: { purpose: "'register'", phone: form.phone } }
      then:
        go: { to: /user_register/welcome, with: { memberNo: result.memberNo } }
