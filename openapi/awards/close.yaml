getCloseStatus:
  post:
    operationId: getCloseStatus
    tags: [close]
    summary: How the daily close stands
    x-permission: admin.close.read
    x-effect: read
    responses:
      '200':
        description: Its state, whichever server runs it.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/CloseStatus' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

previewNextClose:
  post:
    operationId: previewNextClose
    tags: [close]
    summary: What the next close would pay
    x-permission: admin.close.read
    x-slow: true
    x-effect: read
    responses:
      '200':
        description: Its figures, or null while there is no member.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/ClosePreview' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

startClose:
  post:
    operationId: startClose
    tags: [close]
    summary: Close the finished days now
    x-permission: admin.close.run
    responses:
      '200':
        description: Its state. A server begins within seconds.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/CloseStatus' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listCloses:
  post:
    operationId: listCloses
    tags: [close]
    summary: The closed days
    x-permission: admin.close.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [day] }
    responses:
      '200':
        description: One page of days, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/CloseList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
