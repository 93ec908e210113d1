getShopHome:
  post:
    operationId: getShopHome
    tags: [shop]
    summary: What the shop has to offer
    x-permission: shop.browse
    x-effect: read
    responses:
      '200':
        description: The categories that have goods on sale, and whether the special area and the videos have any.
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
                  required: [categories, hasSpecials, hasVideos]
                  properties:
                    categories:
                      type: array
                      items:
                        type: object
                        required: [id, name]
                        properties:
                          id: { $ref: '../common.yaml#/schemas/Id' }
                          name: { type: string, examples: [Drinks] }
                    hasSpecials: { type: boolean, examples: [true] }
                    hasVideos: { type: boolean, examples: [true] }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listGoods:
  post:
    operationId: listGoods
    tags: [shop]
    summary: The goods on sale
    x-permission: shop.browse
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
              prop: { type: string, enum: [price, sales, pv] }
              search: { $ref: 'schemas.yaml#/Search' }
              categoryId: { $ref: 'schemas.yaml#/CategoryId' }
              isSpecial: { type: boolean }
              hasVideo: { type: boolean }
    responses:
      '200':
        description: One page of goods. By default the newest come first, and the sold out last.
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
                    rows: { type: array, items: { $ref: 'schemas.yaml#/Goods' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getGoods:
  post:
    operationId: getGoods
    tags: [shop]
    summary: One product, as a buyer sees it
    x-permission: shop.browse
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The product with its variants. A withdrawn one has none.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/GoodsDetail' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
