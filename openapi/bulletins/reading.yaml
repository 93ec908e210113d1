listBulletins:
  post:
    operationId: listBulletins
    tags: [bulletins]
    summary: The bulletins that are on show
    x-permission: bulletin.read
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
              prop: { type: string, enum: [startsAt] }
              kind: { $ref: 'schemas.yaml#/BulletinKind' }
              search: { $ref: 'schemas.yaml#/BulletinSearch' }
              status: { $ref: '../notices.yaml#/schemas/ReadStatus' }
    responses:
      '200':
        description: One page of bulletins. With no `prop`, the pinned come first, and then the newest.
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
                    rows: { type: array, items: { $ref: 'schemas.yaml#/BulletinRow' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getBulletin:
  post:
    operationId: getBulletin
    tags: [bulletins]
    summary: One bulletin that is on show
    x-permission: bulletin.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The bulletin. Asking for it does not mark it as read.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Bulletin' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

markBulletinsRead:
  post:
    operationId: markBulletinsRead
    tags: [bulletins]
    summary: Mark bulletins as read
    x-permission: bulletin.read
    x-receipt: true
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
                description: Without it, all that are on show. Any other ID is ignored.
                minItems: 1
                maxItems: 200
                items: { $ref: '../common.yaml#/schemas/Id' }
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
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
