listAllOrders:
  post:
    operationId: listAllOrders
    tags: [shipping]
    summary: Every member's orders
    x-permission: admin.order.read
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
              kind: { $ref: 'schemas.yaml#/OrderKind' }
              memberNo: { type: string, maxLength: 100 }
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

shipOrder:
  post:
    operationId: shipOrder
    tags: [shipping]
    summary: Ship a paid order, and tell its member
    x-permission: admin.order.ship
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, courier, trackingNo]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              courier: { $ref: 'schemas.yaml#/Courier' }
              trackingNo: { $ref: 'schemas.yaml#/TrackingNo' }
    responses:
      '200':
        description: The shipped order.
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

correctShipment:
  post:
    operationId: correctShipment
    tags: [shipping]
    summary: Correct a shipped order's courier or number
    x-permission: admin.order.ship
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, courier, trackingNo]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              courier: { $ref: 'schemas.yaml#/Courier' }
              trackingNo: { $ref: 'schemas.yaml#/TrackingNo' }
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

addTrackingEvent:
  post:
    operationId: addTrackingEvent
    tags: [shipping]
    summary: Add a tracking event to a shipped order
    x-permission: admin.order.ship
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, text]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              at:
                { type: string, format: date-time, pattern: '^2', description: 'By default, now.' }
              text: { $ref: 'schemas.yaml#/EventText' }
    responses:
      '200':
        description: Its tracking.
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

removeTrackingEvent:
  post:
    operationId: removeTrackingEvent
    tags: [shipping]
    summary: Remove a tracking event that is wrong
    x-permission: admin.order.ship
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [eventId]
            properties:
              eventId: { allOf: [{ $ref: '../common.yaml#/schemas/Id' }], x-label: order.event }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

restockOrder:
  post:
    operationId: restockOrder
    tags: [shipping]
    summary: Put the goods of a shipped and refunded order back into stock
    x-permission: admin.order.ship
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

getMallSettings:
  post:
    operationId: getMallSettings
    tags: [shipping]
    summary: The mall's settings
    x-permission: admin.mall.settings
    x-effect: read
    responses:
      '200':
        description: The settings.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/MallSettings' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

changeMallSettings:
  post:
    operationId: changeMallSettings
    tags: [shipping]
    summary: Change the mall's settings
    description: >-
      An order that is already paid keeps its refund window.
    x-permission: admin.mall.settings
    x-terms: getMallSettings
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [refundWindow, buyBackRate, buyBackMonths, unpaidMinutes, mostUnpaid, appOnly]
            properties:
              refundWindow: { $ref: 'schemas.yaml#/MallSettings/properties/refundWindow' }
              buyBackRate: { $ref: 'schemas.yaml#/MallSettings/properties/buyBackRate' }
              buyBackMonths: { $ref: 'schemas.yaml#/MallSettings/properties/buyBackMonths' }
              unpaidMinutes: { $ref: 'schemas.yaml#/MallSettings/properties/unpaidMinutes' }
              mostUnpaid: { $ref: 'schemas.yaml#/MallSettings/properties/mostUnpaid' }
              appOnly: { $ref: 'schemas.yaml#/MallSettings/properties/appOnly' }
              acceptsRisk:
                type: boolean
                x-label: mallSettings.acceptsRisk
                x-hide: '!(form.refundWindow < terms.refundWindow)'
                x-required: 'true'
                x-messages: { required: mallSettings.shorterWindow }
                x-rules:
                  - { rule: value, message: mallSettings.shorterWindow }
    responses:
      '200':
        description: The settings as they now stand.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/MallSettings' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

importShipments:
  post:
    operationId: importShipments
    tags: [shipping]
    summary: Ship orders and add tracking events from a CSV or xlsx file
    description: If any row has a problem, nothing is imported. A file may repeat what an earlier one said.
    x-permission: admin.order.ship
    x-slow: true
    requestBody:
      required: true
      content:
        multipart/form-data:
          schema: { $ref: '../files.yaml#/schemas/FileUpload' }
    responses:
      '200':
        description: What was imported, or the problems by row.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/ShipmentImport' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

downloadShipmentTemplate:
  get:
    operationId: downloadShipmentTemplate
    tags: [shipping]
    summary: An empty workbook for `importShipments`
    x-permission: admin.order.ship
    responses:
      '200':
        description: The headers, in the caller's language.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: { type: string, format: binary }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
