responses:
  Session:
    description: The new session. A browser's key works only with the cookie that this answer sets.
    content:
      application/json:
        schema:
          type: object
          required: [code, message, data]
          properties:
            code: { type: integer, const: 1 }
            message: { type: string }
            data: { $ref: '../auth.yaml#/schemas/Session' }
  SignInRefusal:
    description: The call was refused. Its data says what the next try must add.
    content:
      application/json:
        schema:
          type: object
          required: [code, error, message, data]
          properties:
            code: { type: integer, enum: [0, -100, -200] }
            error: { type: string }
            message: { type: string }
            fields: { type: object, additionalProperties: { type: string } }
            data:
              type: [object, 'null']
              properties:
                needsImageCode: { type: boolean }
                needsTotp: { type: boolean }
                enrolment:
                  type: object
                  description: For staff with no authenticator yet. Its first code enrols it.
                  required: [link, key]
                  properties:
                    link: { type: string, description: An otpauth link. }
                    key: { type: string, description: The same secret in base 32. }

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
    description: Digits alone, since a phone offers only its number pad where it is asked for.
    minLength: 6
    maxLength: 200
    pattern: '^[0-9０-９]+$'
    examples: ['582047']
    x-messages:
      required: auth.newTransactionPasswordRequired
      minLength: auth.transactionPasswordDigits
      pattern: auth.transactionPasswordDigits
  Code:
    type: string
    description: The six digits of a one-time code. Spaces and character width do not matter.
    maxLength: 20
    pattern: '\S'
    examples: ['402913']
    x-label: auth.code
    x-messages: { required: auth.codeRequired }
  Channel:
    type: string
    enum: [sms, email]
    x-dictionary: channel
    x-label: auth.channel
  Remember:
    type: boolean
    description: Lasts 24 hours. Otherwise it ends with the browser or two idle hours.
  Totp:
    type: string
    description: For staff, except in demo mode, the six digits from their authenticator app.
    maxLength: 20
    x-label: auth.totp
    x-messages: { required: errors.totpNeeded }
  ImageAnswer:
    type: object
    description: The key of an image code, and the digits in its picture.
    additionalProperties: false
    required: [key, text]
    x-label: auth.imageCode
    x-messages: { required: errors.imageCodeNeeded }
    properties:
      key: { type: string, maxLength: 100 }
      text: { type: string, maxLength: 20 }
