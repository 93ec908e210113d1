listFailedEmails:
  post:
    operationId: listFailedEmails
    tags: [notices]
    summary: The emails of notices that have failed
    x-permission: admin.email.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              page: { $ref: 'common.yaml#/schemas/Page' }
              pageSize: { $ref: 'common.yaml#/schemas/PageSize' }
              order: { $ref: 'common.yaml#/schemas/Order' }
              prop: { type: string, enum: [at] }
              state: { $ref: '#/schemas/FailedEmailState' }
    responses:
      '200':
        description: One page of them, newest first. One that has gone out since is not listed.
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
                    rows: { type: array, items: { $ref: '#/schemas/FailedEmail' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

resendEmails:
  post:
    operationId: resendEmails
    tags: [notices]
    summary: Try emails that were given up again, from the start
    x-permission: admin.email.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              ids:
                type: array
                description: Without it, all that were given up.
                minItems: 1
                maxItems: 200
                items: { $ref: 'common.yaml#/schemas/Id' }
    responses:
      '200':
        description: How many are queued again.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data:
                  type: object
                  required: [count]
                  properties:
                    count: { type: integer, minimum: 0 }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

dismissEmails:
  post:
    operationId: dismissEmails
    tags: [notices]
    summary: Forget emails that were given up
    x-permission: admin.email.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              ids:
                type: array
                description: Without it, all that were given up.
                minItems: 1
                maxItems: 200
                items: { $ref: 'common.yaml#/schemas/Id' }
    responses:
      '200':
        description: How many were forgotten. Their notices stay.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data:
                  type: object
                  required: [count]
                  properties:
                    count: { type: integer, minimum: 0 }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  FailedEmailState:
    {
      type: string,
      enum: [retrying, givenUp],
      x-dictionary: failedEmailState,
      x-label: fields.status,
    }
  FailedEmail:
    type: object
    required: [id, at, account, email, state, tries, nextTryAt, failure]
    properties:
      id: { $ref: 'common.yaml#/schemas/Id' }
      at: { $ref: 'common.yaml#/schemas/Instant' }
      account: { type: string, examples: [M100001], x-label: fields.memberNo }
      email:
        { type: [string, 'null'], description: Her present address., examples: [mei@example.com] }
      state: { $ref: '#/schemas/FailedEmailState' }
      tries: { type: integer, examples: [3], x-label: failedEmails.tries }
      nextTryAt: { type: [string, 'null'], format: date-time, x-label: failedEmails.nextTryAt }
      failure:
        type: string
        description: What the mail server last said.
        examples: [452 Mailbox full]
        x-label: failedEmails.failure
