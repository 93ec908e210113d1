responses:
  Done:
    description: It is done.
    content:
      application/json:
        schema:
          type: object
          required: [code, message, data]
          properties:
            code: { type: integer, const: 1 }
            message: { type: string }
            data: { type: 'null' }

schemas:
  NewPassword:
    type: string
    format: password
    writeOnly: true
    minLength: 8
    maxLength: 200
    pattern: '\S'
    examples: [Orchid-in-May-7]
    x-messages: { required: auth.newPasswordRequired, minLength: auth.passwordTooShort }
  NewTransactionPassword:
    type: string
    format: password
    writeOnly: true
    minLength: 6
    maxLength: 200
    pattern: '\S'
    examples: ['582047']
    x-messages:
      required: auth.newTransactionPasswordRequired
      minLength: auth.transactionPasswordTooShort
  Code:
    type: string
    description: The six digits of a one-time code. Spaces and character width do not matter.
    maxLength: 20
    pattern: '\S'
    examples: ['402913']
    x-label: auth.code
    x-messages: { required: auth.codeRequired }
  Mobile:
    type: string
    description: A Malaysian mobile number, written any usual way.
    maxLength: 30
    pattern: '\S'
    examples: [012-345 6789]
    x-label: auth.mobile
    x-messages: { required: auth.mobileRequired }
  Channel:
    type: string
    enum: [sms, email]
    x-dictionary: channel
    x-label: auth.channel
