getSettlement:
  post:
    operationId: getSettlement
    tags: [orders]
    summary: Price the selected lines of the cart, or one product
    x-permission: order.place
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              variantId:
                type: integer
                minimum: 1
                maximum: 2147483647
                description: For "buy now". Without it, the selected lines of the cart are meant.
                x-label: order.variant
                x-required: '!empty(form.quantity)'
                x-messages: { required: order.variantRequired }
              quantity: { $ref: 'schemas.yaml#/OrderQuantity' }
              addressId: { type: integer, minimum: 1, maximum: 2147483647, x-label: order.address }
    responses:
      '200':
        description: The goods, the freight and the ways to pay.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Settlement' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

checkTransactionPassword:
  post:
    operationId: checkTransactionPassword
    tags: [orders]
    summary: Check the caller's transaction password
    description: >-
      A wrong one counts as a try. A call that spends points checks the password again by itself.
    x-permission: order.place
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [transactionPassword]
            properties:
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
    responses:
      '200':
        description: It is right.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { type: 'null' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

placeOrder:
  post:
    operationId: placeOrder
    tags: [orders]
    summary: Place an order, and pay it unless `payLater` is set
    description: >-
      Its stock is reserved. If the payment fails, the call still succeeds: the order stays
      unpaid, and `payFailure` says why.
    x-permission: order.place
    x-terms: getSettlement
    x-review:
      - { label: order.product, value: terms.quote.summary }
      - { label: order.quantity, value: "sum(form.lines, 'quantity')" }
      - { label: order.address, value: terms.quote.shipTo }
      - { label: order.payLater, value: form.payLater, hide: '!form.payLater' }
      - { label: order.freight, value: terms.quote.freight, format: points }
      - { label: order.total, value: form.total, format: points }
      - { label: pointKind.voucher, value: form.voucher, format: points, hide: '!form.voucher' }
      - label: pointKind.advertising
        value: form.advertising
        format: points
        hide: '!form.advertising'
      - { label: order.payKind, value: form.payKind, dictionary: pointKind, hide: '!form.payKind' }
      - label: order.pointsToPay
        value: form.total - (form.voucher ?? 0) - (form.advertising ?? 0)
        format: points
        hide: '!form.payKind'
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [addressId, lines, total]
            properties:
              variantId:
                type: integer
                minimum: 1
                maximum: 2147483647
                description: For "buy now". Without it, the selected lines of the cart are meant.
                x-label: order.variant
                x-required: '!empty(form.quantity)'
                x-messages: { required: order.variantRequired }
              quantity: { $ref: 'schemas.yaml#/OrderQuantity' }
              addressId: { $ref: 'schemas.yaml#/AddressId' }
              lines:
                type: array
                description: The settlement's `seenLines`. If the server's differ now, the order is refused.
                maxItems: 200
                items: { $ref: 'schemas.yaml#/SeenLine' }
                x-label: order.product
              total: { $ref: 'schemas.yaml#/SeenTotal' }
              payLater: { type: boolean, x-label: order.payLater }
              payKind:
                {
                  allOf: [{ $ref: 'schemas.yaml#/PayKind' }],
                  x-hide: form.payLater,
                  x-required: '!form.payLater',
                }
              voucher: { allOf: [{ $ref: 'schemas.yaml#/Voucher' }], x-hide: form.payLater }
              advertising: { allOf: [{ $ref: 'schemas.yaml#/Advertising' }], x-hide: form.payLater }
              remarks: { $ref: 'schemas.yaml#/Remarks' }
              transactionPassword:
                allOf: [{ $ref: '../common.yaml#/schemas/TransactionPassword' }]
                x-hide: form.payLater
                x-required: '!form.payLater'
            x-rules:
              - rule: len(terms.quote.lines) > 0 || !empty(terms.quote.obstacle)
                message: order.nothingSelected
              - { rule: len(terms.quote.addresses) > 0, message: order.noAddress }
              - rule: terms.unpaid < terms.mostUnpaid
                message: order.tooManyUnpaid
                values: { most: terms.mostUnpaid }
    responses:
      '200':
        description: The order, paid or not.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/OrderDetail' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getPayOrder:
  post:
    operationId: getPayOrder
    tags: [orders]
    summary: What an unpaid order costs, and the ways to pay it
    x-permission: order.place
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The bill and the balances.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/PayOrder' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

payOrder:
  post:
    operationId: payOrder
    tags: [orders]
    summary: Pay an unpaid order, at the prices that it was placed with
    x-permission: order.place
    x-terms: getPayOrder
    x-review:
      - { label: order.number, value: terms.number }
      - { label: order.total, value: form.total, format: points }
      - { label: pointKind.voucher, value: form.voucher, format: points, hide: '!form.voucher' }
      - label: pointKind.advertising
        value: form.advertising
        format: points
        hide: '!form.advertising'
      - { label: order.payKind, value: form.payKind, dictionary: pointKind, hide: '!form.payKind' }
      - label: order.pointsToPay
        value: form.total - (form.voucher ?? 0) - (form.advertising ?? 0)
        format: points
        hide: '!form.payKind'
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, total, payKind, transactionPassword]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              total:
                allOf: [{ $ref: 'schemas.yaml#/SeenTotal' }]
                x-rules:
                  - { rule: value == terms.bill.total, message: errors.priceChanged }
              payKind: { $ref: 'schemas.yaml#/PayKind' }
              voucher: { $ref: 'schemas.yaml#/Voucher' }
              advertising: { $ref: 'schemas.yaml#/Advertising' }
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
    responses:
      '200':
        description: The paid order.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/OrderDetail' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
