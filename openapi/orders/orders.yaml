listOrders:
  post:
    operationId: listOrders
    tags: [orders]
    summary: The orders of the caller, and those that she paid for others
    description: >-
      An order that she has deleted is found only by its number.
    x-permission: order.manage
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
              prop: { $ref: 'schemas.yaml#/OrderSortKey' }
              status: { $ref: 'schemas.yaml#/OrderStatus' }
              number: { type: string, maxLength: 100, x-label: order.number }
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of orders, newest first.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 200 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/OrderList' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getOrder:
  post:
    operationId: getOrder
    tags: [orders]
    summary: One order
    description: >-
      It opens for its member, for whoever paid it, and for staff with `admin.order.read`.
    x-permission: common.order
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The order.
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

getTracking:
  post:
    operationId: getTracking
    tags: [orders]
    summary: An order's courier, number and tracking events
    x-permission: common.order
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The tracking, which is empty until the order is shipped.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/Tracking' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

cancelOrder:
  post:
    operationId: cancelOrder
    tags: [orders]
    summary: Cancel an unpaid order, and free its stock
    x-permission: order.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The cancelled order.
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

confirmReceipt:
  post:
    operationId: confirmReceipt
    tags: [orders]
    summary: Say that the goods have arrived
    x-permission: order.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The received order.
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

deleteOrder:
  post:
    operationId: deleteOrder
    tags: [orders]
    summary: Hide a finished order from the caller's list
    x-permission: order.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        $ref: '../common.yaml#/responses/Done'
        description: It is hidden. Nothing is erased.
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

applyForRefund:
  post:
    operationId: applyForRefund
    tags: [orders]
    summary: Apply for the refund of a whole order
    description: >-
      Within the refund window it is in full, whenever it is decided. After that it is a buy-back.
    x-permission: order.refund
    x-terms: getOrder
    x-review:
      - { label: order.number, value: terms.number }
      - { label: refund.rate, value: form.rate, format: percent }
      - { label: refund.amount, value: terms.refundOffer.amount, format: points }
      - { label: refund.goesTo, value: terms.payerNo }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, rate, reason]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              rate:
                type: number
                description: The `refundOffer.rate` that she was shown. If it is another now, she is refused.
                x-label: refund.rate
                examples: [100]
              reason:
                type: string
                maxLength: 500
                pattern: '\S'
                x-label: refund.reason
                x-messages: { required: refund.reasonRequired }
    responses:
      '200':
        description: The order, with its pending refund.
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
