getSecurity:
  get:
    operationId: getSecurity
    tags: [auth]
    summary: Where the caller's codes go, and whether she has a transaction password
    x-permission: common.session
    responses:
      '200':
        description: Her own phone and email, in full.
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
                  required: [phone, email, hasTransactionPassword]
                  properties:
                    phone:
                      { type: [string, 'null'], x-label: fields.phone, examples: [012-345 6789] }
                    email:
                      {
                        type: [string, 'null'],
                        x-label: security.email,
                        examples: [aisyah@example.com],
                      }
                    hasTransactionPassword: { type: boolean }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listSessions:
  post:
    operationId: listSessions
    tags: [auth]
    summary: The caller's live sessions
    x-permission: common.session
    x-effect: read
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
              prop: { type: string, enum: [createdAt] }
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
                    rows: { type: array, items: { $ref: '#/schemas/SessionRow' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

endSession:
  post:
    operationId: endSession
    tags: [auth]
    summary: End one of the caller's sessions
    x-permission: common.session
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

endOtherSessions:
  post:
    operationId: endOtherSessions
    tags: [auth]
    summary: End all of the caller's sessions but this one
    x-permission: common.session
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  SessionRow:
    type: object
    required: [id, device, address, createdAt, usedAt, isCurrent]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      device: { type: string, x-label: sessions.device, examples: [Safari on iPhone] }
      address: { type: [string, 'null'], x-label: sessions.address, examples: [203.0.113.7] }
      createdAt: { type: string, format: date-time, x-label: sessions.createdAt }
      usedAt: { type: string, format: date-time, x-label: sessions.usedAt }
      isCurrent: { type: boolean, description: It is the one that asks. }
