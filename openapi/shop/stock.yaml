listStock:
  post:
    operationId: listStock
    tags: [catalogue]
    summary: Each variant's stock
    x-permission: admin.stock.manage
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
              prop: { type: string, enum: [stock, sales] }
              search: { $ref: 'schemas.yaml#/Search' }
              atMost: { type: integer, minimum: 0, maximum: 1000000000, x-label: stock.atMost }
    responses:
      '200':
        description: One page of variants, newest first.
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
                    rows: { type: array, items: { $ref: 'productSchemas.yaml#/StockRow' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getStock:
  post:
    operationId: getStock
    tags: [catalogue]
    summary: One variant's stock
    x-permission: admin.stock.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The variant.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'productSchemas.yaml#/StockRow' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

adjustStock:
  post:
    operationId: adjustStock
    tags: [catalogue]
    summary: Add to a variant's stock, or take from it
    description: It names a change and not a result, so what buyers took meanwhile stays taken.
    x-permission: admin.stock.manage
    x-terms: getStock
    x-review:
      - { label: product.product, value: terms.name }
      - { label: product.variant, value: terms.variantName }
      - { label: stock.change, value: form.change }
      - { label: stock.after, value: terms.stock + form.change }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, change, reason]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              change:
                type: integer
                minimum: -1000000
                maximum: 1000000
                examples: [24]
                x-label: stock.change
                x-rules:
                  - { rule: value != 0, message: stock.noChange }
                  - {
                      rule: terms.stock + value >= 0,
                      message: errors.stockBelowZero,
                      values: { stock: terms.stock },
                    }
                  - { rule: terms.stock + value <= 100000000, message: stock.tooMuch }
              reason:
                {
                  type: string,
                  maxLength: 200,
                  pattern: '\S',
                  examples: [Delivery],
                  x-label: stock.reason,
                  x-messages: { required: stock.reasonRequired },
                }
    responses:
      '200':
        description: The variant with its new stock.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'productSchemas.yaml#/StockRow' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listStockMovements:
  post:
    operationId: listStockMovements
    tags: [catalogue]
    summary: How a variant's stock came about
    x-permission: admin.stock.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [variantId]
            properties:
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [at] }
              variantId: { $ref: '../common.yaml#/schemas/Id' }
    responses:
      '200':
        description: One page of movements, newest first.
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
                    rows: { type: array, items: { $ref: 'productSchemas.yaml#/StockMovement' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
