# These calls feed the gallery. Their data is invented, and they store nothing.

getDemoVersion:
  get:
    operationId: getDemoVersion
    tags: [demo]
    summary: The application's version
    x-feature: demo
    x-permission: common.demo
    responses:
      '200':
        description: The version, and the server's time.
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
                  required: [version, serverTime]
                  properties:
                    version: { type: string, x-label: demo.fields.version, examples: [1.0.0] }
                    serverTime: { type: string, format: date-time, x-label: demo.fields.serverTime }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

listDemoProducts:
  get:
    operationId: listDemoProducts
    tags: [demo]
    summary: Invented goods
    x-feature: demo
    x-permission: common.demo
    parameters:
      - { name: page, in: query, schema: { $ref: 'common.yaml#/schemas/Page' } }
      - { name: pageSize, in: query, schema: { $ref: 'common.yaml#/schemas/PageSize' } }
      - { name: order, in: query, schema: { $ref: 'common.yaml#/schemas/Order' } }
      - name: prop
        in: query
        schema:
          type: string
          enum: [code, name, price, stock, discount, listedOn, updatedAt]
      - name: search
        in: query
        description: Part of a name or of a code.
        schema: { type: string, maxLength: 100, x-label: demo.fields.search }
      - { name: category, in: query, schema: { $ref: '#/schemas/DemoCategory' } }
      - { name: status, in: query, schema: { $ref: '#/schemas/DemoStatus' } }
      - { name: from, in: query, schema: { $ref: 'common.yaml#/schemas/From' } }
      - { name: to, in: query, schema: { $ref: 'common.yaml#/schemas/To' } }
    responses:
      '200':
        description: One page of goods, by code unless sorted. `from` and `to` apply to `listedOn`.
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
                  required: [rows, total, summary]
                  properties:
                    rows: { type: array, items: { $ref: '#/schemas/DemoProduct' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
                    summary:
                      type: object
                      description: Over the rows of all pages.
                      required: [stock, stockValue]
                      properties:
                        stock: { type: integer, x-label: demo.fields.stock }
                        stockValue:
                          { type: number, format: amount, x-label: demo.fields.stockValue }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getDemoProduct:
  get:
    operationId: getDemoProduct
    tags: [demo]
    summary: One of the invented goods
    x-feature: demo
    x-permission: common.demo
    parameters:
      - { name: id, in: query, required: true, schema: { $ref: 'common.yaml#/schemas/Id' } }
    responses:
      '200':
        description: The product.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/DemoProduct' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

listDemoCategories:
  get:
    operationId: listDemoCategories
    tags: [demo]
    summary: The goods as tree rows
    x-feature: demo
    x-permission: common.demo
    parameters:
      - { name: page, in: query, schema: { $ref: 'common.yaml#/schemas/Page' } }
      - { name: pageSize, in: query, schema: { $ref: 'common.yaml#/schemas/PageSize' } }
      - { name: order, in: query, schema: { $ref: 'common.yaml#/schemas/Order' } }
      - { name: prop, in: query, schema: { type: string, enum: [name, productCount, stock] } }
    responses:
      '200':
        description: One page of categories, each with all that is below it.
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
                    rows: { type: array, items: { $ref: '#/schemas/DemoCategoryRow' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getDemoMenu:
  get:
    operationId: getDemoMenu
    tags: [demo]
    summary: The goods as a tree of options
    x-feature: demo
    x-permission: common.demo
    responses:
      '200':
        description: Categories, their kinds of goods, and the products of each kind.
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
                  required: [options]
                  properties:
                    options: { type: array, items: { $ref: '#/schemas/DemoOption' } }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getDemoStatus:
  get:
    operationId: getDemoStatus
    tags: [demo]
    summary: Succeeds, or refuses on request
    x-feature: demo
    x-permission: common.demo
    parameters:
      - name: X-Demo-Forbidden
        in: header
        description: With `true`, the answer is "no permission".
        schema: { type: boolean, x-label: demo.fields.forbidden }
    responses:
      '200':
        description: The call was allowed.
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
                  required: [allowed]
                  properties:
                    allowed: { type: boolean, x-label: demo.fields.allowed }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

echo:
  post:
    operationId: postDemo
    tags: [demo]
    summary: Echo any object
    x-feature: demo
    x-permission: common.demo
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '#/schemas/DemoAnything' }
    responses:
      '200':
        description: What arrived.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/DemoEcho' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }
  put:
    operationId: putDemo
    tags: [demo]
    summary: Echo any object, sent by PUT
    x-feature: demo
    x-permission: common.demo
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '#/schemas/DemoAnything' }
    responses:
      '200':
        description: What arrived.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/DemoEcho' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }
  patch:
    operationId: patchDemo
    tags: [demo]
    summary: Echo any object, sent by PATCH
    x-feature: demo
    x-permission: common.demo
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '#/schemas/DemoAnything' }
    responses:
      '200':
        description: What arrived.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/DemoEcho' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }
  delete:
    operationId: deleteDemo
    tags: [demo]
    summary: Echo an ID, sent by DELETE
    x-feature: demo
    x-permission: common.demo
    parameters:
      - { name: id, in: query, required: true, schema: { $ref: 'common.yaml#/schemas/Id' } }
    responses:
      '200':
        description: What arrived.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/DemoEcho' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

checkDemoName:
  get:
    operationId: checkDemoName
    tags: [demo]
    summary: Whether a name is free
    x-feature: demo
    x-permission: common.demo
    parameters:
      - name: name
        in: query
        required: true
        schema: { type: string, minLength: 1, maxLength: 100 }
    responses:
      '200':
        description: Every name is free except `taken`.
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
                  required: [name, available]
                  properties:
                    name: { type: string }
                    available: { type: boolean, x-label: demo.fields.available }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

sendDemoCode:
  post:
    operationId: sendDemoCode
    tags: [demo]
    summary: Stand in for sending a one-time code
    x-feature: demo
    x-permission: common.demo
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              phone: { type: string, maxLength: 100, x-label: demo.fields.phone }
              email: { type: string, maxLength: 254, x-label: demo.fields.email }
    responses:
      '200':
        description: Nothing was sent, and `note` says so.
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
                  required: [sent, note]
                  properties:
                    sent: { type: boolean, const: false, x-label: demo.fields.sent }
                    note:
                      {
                        type: string,
                        description: In the caller's language.,
                        x-label: fields.remarks,
                      }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

downloadDemoPrices:
  get:
    operationId: downloadDemoPrices
    tags: [demo]
    summary: A small file to download
    x-feature: demo
    x-permission: common.demo
    responses:
      '200':
        description: The price list, in the caller's language.
        content:
          text/csv:
            schema: { type: string, format: binary }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getDemoSales:
  get:
    operationId: getDemoSales
    tags: [demo]
    summary: Invented sales, for a report
    x-feature: demo
    x-permission: common.demo
    parameters:
      - { name: page, in: query, schema: { $ref: 'common.yaml#/schemas/Page' } }
      - { name: pageSize, in: query, schema: { $ref: 'common.yaml#/schemas/PageSize' } }
      - { name: order, in: query, schema: { $ref: 'common.yaml#/schemas/Order' } }
      - name: prop
        in: query
        schema: { type: string, enum: [date, orders, units, revenue, refunds, net] }
      - { name: from, in: query, required: true, schema: { $ref: 'common.yaml#/schemas/From' } }
      - { name: to, in: query, required: true, schema: { $ref: 'common.yaml#/schemas/To' } }
      - name: period
        in: query
        description: What one row covers. A week starts on Monday.
        schema:
          type: string
          enum: [day, week, month]
          default: day
          x-dictionary: demoPeriod
          x-label: demo.fields.period
      - { name: category, in: query, schema: { $ref: '#/schemas/DemoCategory' } }
    responses:
      '200':
        description: The periods that had sales, newest first. A range may span at most 1,100 days.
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
                  required: [rows, total, summary, series]
                  properties:
                    rows: { type: array, items: { $ref: '#/schemas/DemoSalesRow' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
                    summary: { $ref: '#/schemas/DemoSales' }
                    series:
                      type: array
                      description: Every period of the range, oldest first, with zeros where nothing was sold.
                      items: { $ref: '#/schemas/DemoSalesRow' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  DemoCategory:
    type: string
    enum: [drinks, pantry, kitchen, home, care, stationery]
    x-dictionary: demoCategory
    x-label: demo.fields.category
  DemoStatus: { type: string, enum: [onSale, lowStock, soldOut, draft], x-dictionary: demoStatus }
  DemoTag: { type: string, enum: [new, popular, local, gift], x-dictionary: demoTag }
  DemoProduct:
    type: object
    required:
      [
        id,
        code,
        name,
        picture,
        category,
        status,
        price,
        stock,
        stockValue,
        discount,
        featured,
        listedOn,
        updatedAt,
        link,
        color,
        tags,
        description,
      ]
    properties:
      id: { $ref: 'common.yaml#/schemas/Id' }
      code: { type: string, x-label: demo.fields.code, examples: ['004107'] }
      name:
        { type: string, description: In the caller's language., examples: [White coffee (Classic)] }
      picture:
        type: string
        format: image
        description: A drawing as a data URI.
        x-label: demo.fields.picture
      category: { $ref: '#/schemas/DemoCategory' }
      status: { $ref: '#/schemas/DemoStatus' }
      price: { type: number, format: amount, x-label: demo.fields.price, examples: [18.9] }
      stock: { type: integer, minimum: 0, x-label: demo.fields.stock }
      stockValue: { type: number, format: amount, x-label: demo.fields.stockValue }
      discount: { type: number, format: percent, x-label: demo.fields.discount, examples: [12.5] }
      featured: { type: boolean, x-label: demo.fields.featured }
      listedOn: { type: string, format: date, x-label: demo.fields.listedOn }
      updatedAt: { type: string, format: date-time, x-label: demo.fields.updatedAt }
      link: { type: string, format: uri, x-label: demo.fields.link }
      color: { type: string, format: color, x-label: demo.fields.color, examples: ['#0f766e'] }
      tags:
        type: array
        items: { $ref: '#/schemas/DemoTag' }
        x-dictionary: demoTag
        x-label: demo.fields.tags
      description: { type: string, format: markdown, x-label: demo.fields.description }
  DemoCategoryRow:
    type: object
    required: [id, name, productCount, stock, stockValue]
    properties:
      id: { type: string, description: Unique in the whole tree., examples: [drinks] }
      name: { type: string, examples: [Drinks] }
      productCount: { type: integer, minimum: 0, x-label: demo.fields.productCount }
      stock: { type: integer, minimum: 0, x-label: demo.fields.stock }
      stockValue: { type: number, format: amount, x-label: demo.fields.stockValue }
      children: { type: array, items: { $ref: '#/schemas/DemoCategoryRow' } }
  DemoOption:
    type: object
    required: [value, label]
    properties:
      value: { type: string, examples: [drinks] }
      label: { type: string, examples: [Drinks] }
      children: { type: array, items: { $ref: '#/schemas/DemoOption' } }
  DemoAnything:
    type: object
    additionalProperties: true
    properties:
      name: { description: 'The name `taken` is refused, beside this field.' }
  DemoEcho:
    type: object
    required: [method, received]
    properties:
      method: { type: string, enum: [POST, PUT, PATCH, DELETE], x-label: demo.fields.method }
      received: { type: object, additionalProperties: true, x-label: demo.fields.received }
  DemoSales:
    type: object
    required: [orders, units, revenue, refunds, net]
    properties:
      orders: { type: integer, minimum: 0, x-label: demo.fields.orders }
      units: { type: integer, minimum: 0, x-label: demo.fields.units }
      revenue: { type: number, format: amount, x-label: demo.fields.revenue }
      refunds: { type: number, format: amount, x-label: demo.fields.refunds }
      net: { type: number, format: amount, x-label: demo.fields.net }
  DemoSalesRow:
    allOf:
      - type: object
        required: [date]
        properties:
          date:
            type: string
            format: date
            description: The period's first day within the range.
            x-label: demo.fields.date
      - $ref: '#/schemas/DemoSales'
