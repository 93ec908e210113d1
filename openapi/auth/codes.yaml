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
                $ref: '../members/schemas.yaml#/Phone'
                x-required: form.purpose != 'resetPassword'
              account:
                $ref: '../auth.yaml#/schemas/Account'
                x-required: form.purpose == 'resetPassword'
              channel: { $ref: 'schemas.yaml#/schemas/Channel' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

sendContactCode:
  post:
    operationId: sendContactCode
    tags: [auth]
    summary: Send a one-time code to a new phone or email
    x-permission: security.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              phone: { $ref: '../members/schemas.yaml#/Phone' }
              email:
                $ref: '../members/schemas.yaml#/Email'
                x-required: empty(form.phone)
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

changePhone:
  post:
    operationId: changePhone
    tags: [auth]
    summary: Change the caller's phone, with the code that went to the new one
    x-permission: security.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [phone, code, transactionPassword]
            properties:
              phone: { $ref: '../members/schemas.yaml#/Phone' }
              code: { $ref: 'schemas.yaml#/schemas/Code' }
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

changeEmail:
  post:
    operationId: changeEmail
    tags: [auth]
    summary: Change the caller's email, with the code that went to the new one
    x-permission: security.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [email, code, transactionPassword]
            properties:
              email: { $ref: '../members/schemas.yaml#/Email' }
              code: { $ref: 'schemas.yaml#/schemas/Code' }
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listOutbox:
  post:
    operationId: listOutbox
    tags: [auth]
    summary: What a demo would have sent
    x-permission: admin.outbox.read
    x-effect: read
    x-feature: demo
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [at] }
    responses:
      '200':
        description: One page, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data:
                  type: object
                  required: [rows, total]
                  properties:
                    rows: { type: array, items: { $ref: '#/schemas/OutboxMessage' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  OutboxMessage:
    type: object
    required: [id, at, channel, recipient, subject, text]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      at: { type: string, format: date-time, x-label: outbox.at }
      channel: { $ref: 'schemas.yaml#/schemas/Channel' }
      recipient: { type: string, x-label: outbox.recipient, examples: ['+60123456789'] }
      subject: { type: string, x-label: outbox.subject }
      text: { type: string, x-label: outbox.text }
