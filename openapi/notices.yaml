listNotices:
  post:
    operationId: listNotices
    tags: [notices]
    summary: The caller's notices
    x-permission: notice.read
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
              status: { $ref: '#/schemas/ReadStatus' }
    responses:
      '200':
        description: One page of notices, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/Notice' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

markNoticesRead:
  post:
    operationId: markNoticesRead
    tags: [notices]
    summary: Mark notices as read
    x-permission: notice.read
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
                description: Without it, all of the caller's notices.
                minItems: 1
                maxItems: 200
                items: { $ref: 'common.yaml#/schemas/Id' }
    responses:
      '200':
        description: How many were unread until now.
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
                  required: [marked]
                  properties:
                    marked: { type: integer, minimum: 0 }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  ReadStatus: { type: string, enum: [unread, read], x-dictionary: readStatus }
  Notice:
    type: object
    required: [id, at, text, link, status]
    properties:
      id: { $ref: 'common.yaml#/schemas/Id' }
      at: { $ref: 'common.yaml#/schemas/Instant' }
      text:
        type: string
        description: In the caller's language.
        x-label: notices.text
        examples: [Your withdrawal W10000012 was approved.]
      link:
        type: [string, 'null']
        description: The route of the record that it is about.
        x-label: notices.link
        examples: [/withdrawalDetail/12]
      status: { $ref: '#/schemas/ReadStatus' }
