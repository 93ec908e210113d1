sendCheckCode:
  post:
    operationId: sendCheckCode
    tags: [auth]
    summary: Send a one-time code
    description: |
      To sign up or in, give `phone`. To reset a password, give `account` and `channel`. The answer
      is the same whether or not a member has that phone or account.
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [purpose]
            properties:
              purpose: { type: string, enum: [register, signIn, resetPassword] }
              phone:
                $ref: 'schemas.yaml#/schemas/Mobile'
                x-required: form.purpose != 'resetPassword'
              account:
                $ref: '../auth.yaml#/schemas/Account'
                x-required: form.purpose == 'resetPassword'
              channel: { $ref: 'schemas.yaml#/schemas/Channel' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
