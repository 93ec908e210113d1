listProducts:
  post:
    operationId: listProducts
    tags: [catalogue]
    summary: All products, or all packages
    x-permission: admin.product.manage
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
              prop: { type: string, enum: [createdAt, price, stock, sales] }
              search: { $ref: 'schemas.yaml#/Search' }
              categoryId: { $ref: 'schemas.yaml#/CategoryId' }
              isOnSale: { type: boolean, x-label: product.isOnSale }
              isPackage: { type: boolean }
    responses:
      '200':
        description: One page of products, newest first.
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
                    rows: { type: array, items: { $ref: 'productSchemas.yaml#/ProductRow' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getProduct:
  post:
    operationId: getProduct
    tags: [catalogue]
    summary: A product to edit
    x-permission: admin.product.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              isPackage: { type: boolean, description: 'Without an ID, starts a package.' }
    responses:
      '200':
        description: The product. Without an ID, what a new one starts from.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'productSchemas.yaml#/ProductDraft' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveProduct:
  post:
    operationId: saveProduct
    tags: [catalogue]
    summary: Add a product, or replace one
    description: A variant that is left out is erased, or withdrawn if it has been ordered. Stock is not changed here.
    x-permission: admin.product.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'productSchemas.yaml#/ProductInput' }
    responses:
      '200':
        description: The product as it was stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'productSchemas.yaml#/ProductDraft' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

setProductOnSale:
  post:
    operationId: setProductOnSale
    tags: [catalogue]
    summary: Put a product on sale, or withdraw it
    x-permission: admin.product.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, isOnSale]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              isOnSale: { type: boolean }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteProduct:
  post:
    operationId: deleteProduct
    tags: [catalogue]
    summary: Erase a product that was never ordered
    x-permission: admin.product.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        $ref: '../common.yaml#/responses/Done'
        description: The product is gone. Its pictures stay in the media library.
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listCategories:
  post:
    operationId: listCategories
    tags: [catalogue]
    summary: The shop's categories
    x-permission: admin.product.manage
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
              prop: { type: string, enum: [position] }
    responses:
      '200':
        description: One page of categories, in the shop's order.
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
                    rows: { type: array, items: { $ref: 'productSchemas.yaml#/Category' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveCategory:
  post:
    operationId: saveCategory
    tags: [catalogue]
    summary: Add a category, or replace one
    x-permission: admin.product.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [names]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              names: { $ref: 'productSchemas.yaml#/CatalogueNames' }
              position: { $ref: 'productSchemas.yaml#/CategoryPosition' }
    responses:
      '200':
        description: Its ID.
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
                  required: [id]
                  properties:
                    id: { $ref: '../common.yaml#/schemas/Id' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteCategory:
  post:
    operationId: deleteCategory
    tags: [catalogue]
    summary: Delete an empty category
    x-permission: admin.product.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getFreight:
  post:
    operationId: getFreight
    tags: [catalogue]
    summary: The standard freight
    x-permission: admin.freight.manage
    x-effect: read
    responses:
      '200':
        description: The rates in force.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'productSchemas.yaml#/FreightRates' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveFreight:
  post:
    operationId: saveFreight
    tags: [catalogue]
    summary: Set the standard freight
    x-permission: admin.freight.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'productSchemas.yaml#/FreightRates' }
    responses:
      '200':
        description: The rates now in force.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'productSchemas.yaml#/FreightRates' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
