getCart:
  post:
    operationId: getCart
    tags: [cart]
    summary: The caller's whole cart
    x-permission: cart.manage
    x-effect: read
    responses:
      '200':
        description: Its lines at today's prices, newest first, and the sums of those that are selected.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Cart' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listCartLines:
  post:
    operationId: listCartLines
    tags: [cart]
    summary: The caller's cart, a page at a time
    x-permission: cart.manage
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
              prop: { type: string, enum: [id] }
    responses:
      '200':
        description: One page of lines, and the sums of the selected ones on all pages.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Cart' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getCartTerms:
  post:
    operationId: getCartTerms
    tags: [cart]
    summary: The terms of buying a variant
    x-permission: cart.manage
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
              variantId: { $ref: 'schemas.yaml#/VariantId' }
    responses:
      '200':
        description: What decides whether the caller can buy it, and how many.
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
                  required: [name, isOnSale, isSameCountry, stock, minimumQuantity]
                  properties:
                    name: { type: string, examples: [White coffee (15 sachets)] }
                    isOnSale: { type: boolean, examples: [true] }
                    isSameCountry: { type: boolean, examples: [true] }
                    stock: { $ref: 'schemas.yaml#/Stock' }
                    minimumQuantity: { $ref: 'schemas.yaml#/MinimumQuantity' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

addToCart:
  post:
    operationId: addToCart
    tags: [cart]
    summary: Put goods in the cart
    description: The quantity is added to the variant's line, which becomes selected. Nothing is reserved.
    x-permission: cart.manage
    x-terms: getCartTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [variantId, quantity]
            properties:
              variantId:
                allOf: [{ $ref: 'schemas.yaml#/VariantId' }]
                x-rules:
                  - {
                      rule: terms.isOnSale,
                      message: errors.withdrawnFromSale,
                      values: { name: terms.name },
                    }
                  - {
                      rule: terms.isSameCountry,
                      message: errors.countryDiffers,
                      values: { name: terms.name },
                    }
                  - { rule: terms.stock > 0, message: errors.soldOut, values: { name: terms.name } }
              quantity:
                allOf: [{ $ref: 'schemas.yaml#/Quantity' }]
                x-rules:
                  - rule: value >= terms.minimumQuantity
                    message: errors.belowMinimumQuantity
                    values: { name: terms.name, minimum: terms.minimumQuantity }
                  - rule: value <= terms.stock || terms.stock == 0
                    message: errors.tooFewInStock
                    values: { name: terms.name, stock: terms.stock }
    responses:
      '200':
        description: The cart as it now is.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Cart' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

updateCartLine:
  post:
    operationId: updateCartLine
    tags: [cart]
    summary: Set a line's quantity
    x-permission: cart.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, quantity]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              quantity: { $ref: 'schemas.yaml#/Quantity' }
    responses:
      '200':
        description: The cart as it now is.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Cart' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

selectCartLines:
  post:
    operationId: selectCartLines
    tags: [cart]
    summary: Select lines, or unselect them
    x-permission: cart.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [ids, isSelected]
            properties:
              ids:
                {
                  type: array,
                  minItems: 1,
                  maxItems: 200,
                  items: { $ref: '../common.yaml#/schemas/Id' },
                  x-messages: { required: cart.selectToBuy, minItems: cart.selectToBuy },
                }
              isSelected: { type: boolean }
    responses:
      '200':
        description: The cart as it now is.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Cart' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteCartLines:
  post:
    operationId: deleteCartLines
    tags: [cart]
    summary: Take lines out of the cart
    description: A line that is not in the caller's cart is passed over.
    x-permission: cart.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [ids]
            properties:
              ids:
                {
                  type: array,
                  minItems: 1,
                  maxItems: 200,
                  items: { $ref: '../common.yaml#/schemas/Id' },
                  x-messages: { required: cart.selectToDelete, minItems: cart.selectToDelete },
                }
    responses:
      '200':
        description: The cart as it now is.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Cart' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
