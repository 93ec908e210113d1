mockCall:
  post:
    operationId: mockCall
    tags: [studio]
    summary: Answer a call of the preview with invented data
    description: >
      No handler runs and nothing is stored. The `earlier` writes are played to fresh mocks first,
      so any server gives the same answer.
    x-permission: admin.page.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [request]
            properties:
              request: { $ref: '#/schemas/MockRequest' }
              earlier: { type: array, maxItems: 50, items: { $ref: '#/schemas/MockRequest' } }
    responses:
      '200':
        description: What the mocks answered.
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
                  required: [status, headers, content]
                  properties:
                    status: { type: integer }
                    headers: { type: object, additionalProperties: { type: string } }
                    content: { type: string, contentEncoding: base64 }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  MockRequest:
    type: object
    additionalProperties: false
    required: [method, path]
    properties:
      method: { type: string, enum: [GET, POST, PUT, PATCH, DELETE] }
      path: { type: string, description: With its query., maxLength: 10000, pattern: '^/' }
      body: { type: string, description: JSON., maxLength: 1048576 }
