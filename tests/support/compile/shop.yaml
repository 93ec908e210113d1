# The contract of a small invented shop, which the compiler's tests write pages against.
openapi: 3.1.0
x-permissions:
  goods.read: See goods
  goods.write: Change goods
  orders.place: Order goods
paths:
  /me:
    get:
      operationId: getMe
      security: []
      responses:
        '200':
          content:
            application/json:
              schema:
                properties:
                  name: { type: string }
                  rights: { type: array, items: { type: string } }
  /goods:
    get:
      operationId: listGoods
      x-permission: goods.read
      parameters:
        - { name: page, in: query, schema: { type: integer } }
        - { name: sort, in: query, schema: { enum: [name, -name, price, -price] } }
        - { name: status, in: query, schema: { $ref: '#/components/schemas/Status' } }
      responses:
        '200':
          content:
            application/json:
              schema:
                properties:
                  rows: { type: array, items: { $ref: '#/components/schemas/Good' } }
                  newest: { type: array, items: { $ref: '#/components/schemas/Good' } }
                  total: { type: integer }
    post:
      operationId: addGood
      x-permission: goods.write
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Good' }
      responses:
        '200': &good
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Good' }
  /goods/{id}:
    parameters:
      - { name: id, in: path, schema: { type: integer } }
    get:
      operationId: getGood
      x-permission: goods.read
      responses: { '200': *good }
    delete:
      operationId: deleteGood
      x-permission: goods.write
  /orders/terms:
    post:
      operationId: getOrderTerms
      x-permission: orders.place
      x-effect: read
      responses:
        '200':
          content:
            application/json:
              schema: { properties: { stock: { type: integer } } }
  /orders:
    post:
      operationId: placeOrder
      x-permission: orders.place
      x-terms: getOrderTerms
      x-review:
        - { label: fields.quantity, value: form.quantity }
      parameters:
        - { name: Idempotency-Key, in: header, schema: { type: string } }
      requestBody:
        content:
          application/json:
            schema:
              required: [quantity, pin]
              properties:
                quantity:
                  type: integer
                  x-rules:
                    - { rule: value <= terms.stock, message: shop.tooMany }
                address: { type: string, x-label: shop.address }
                pin: { type: string, format: password }
components:
  schemas:
    Status: { enum: [open, closed], x-dictionary: status }
    Good:
      required: [id, name, price]
      properties:
        id: { type: integer, readOnly: true }
        name: { type: string }
        price: { type: number, format: amount }
        status: { $ref: '#/components/schemas/Status' }
