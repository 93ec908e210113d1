changePassword:
  post:
    operationId: changePassword
    tags: [auth]
    summary: Change the sign-in password, and end all other sessions
    x-permission: common.session
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [password, newPassword, confirmPassword]
            properties:
              password: { $ref: '../auth.yaml#/schemas/Password', x-label: passwords.current }
              newPassword:
                $ref: 'schemas.yaml#/schemas/NewPassword'
                x-label: passwords.new
                x-rules:
                  - { rule: value != form.password, message: passwords.unchanged }
              confirmPassword: { $ref: '#/schemas/RepeatedPassword' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

changeTransactionPassword:
  post:
    operationId: changeTransactionPassword
    tags: [auth]
    summary: Change the transaction password, and end all other sessions
    x-permission: security.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [transactionPassword, newTransactionPassword, confirmTransactionPassword]
            properties:
              transactionPassword:
                $ref: '../common.yaml#/schemas/TransactionPassword'
                x-label: passwords.currentTransaction
              newTransactionPassword:
                $ref: 'schemas.yaml#/schemas/NewTransactionPassword'
                x-label: passwords.newTransaction
                x-rules:
                  - { rule: value != form.transactionPassword, message: passwords.unchanged }
              confirmTransactionPassword: { $ref: '#/schemas/RepeatedTransactionPassword' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

resetPassword:
  post:
    operationId: resetPassword
    tags: [auth]
    summary: Set a member's forgotten passwords with a one-time code
    description: |
      An imported member sets her first passwords this way too. Her other sessions end.
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required:
              [
                account,
                code,
                which,
                newPassword,
                confirmPassword,
                newTransactionPassword,
                confirmTransactionPassword,
              ]
            properties:
              account: { $ref: '../auth.yaml#/schemas/Account' }
              code: { $ref: 'schemas.yaml#/schemas/Code' }
              which:
                type: string
                enum: [signIn, transaction, both]
                x-dictionary: passwordKind
                x-label: passwords.which
              newPassword:
                $ref: 'schemas.yaml#/schemas/NewPassword'
                x-label: passwords.new
                x-hide: form.which == 'transaction'
              confirmPassword:
                $ref: '#/schemas/RepeatedPassword'
                x-hide: form.which == 'transaction'
              newTransactionPassword:
                $ref: 'schemas.yaml#/schemas/NewTransactionPassword'
                x-label: passwords.newTransaction
                x-hide: form.which == 'signIn'
              confirmTransactionPassword:
                $ref: '#/schemas/RepeatedTransactionPassword'
                x-hide: form.which == 'signIn'
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  RepeatedPassword:
    type: string
    format: password
    writeOnly: true
    maxLength: 200
    x-label: passwords.repeat
    x-messages: { required: passwords.repeatRequired }
    x-rules:
      - { rule: value == form.newPassword, message: auth.passwordsDiffer }
  RepeatedTransactionPassword:
    type: string
    format: password
    writeOnly: true
    maxLength: 200
    x-label: passwords.repeatTransaction
    x-messages: { required: passwords.repeatRequired }
    x-rules:
      - { rule: value == form.newTransactionPassword, message: auth.transactionPasswordsDiffer }
