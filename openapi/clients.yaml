listClients:
  post:
    operationId: listClients
    tags: [clients]
    summary: The apps that may sign calls
    x-permission: admin.client.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              page: { $ref: 'common.yaml#/schemas/Page' }
              pageSize: { $ref: 'common.yaml#/schemas/PageSize' }
              order: { $ref: 'common.yaml#/schemas/Order' }
              prop: { type: string, enum: [id] }
    responses:
      '200':
        description: One page, oldest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/Client' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

addClient:
  post:
    operationId: addClient
    tags: [clients]
    summary: Add an app
    x-permission: admin.client.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name, key]
            properties:
              name: { $ref: '#/schemas/ClientName' }
              key:
                type: string
                description: What the app sends as `appKey`. It cannot be changed later.
                pattern: '^[A-Za-z0-9][A-Za-z0-9._-]{2,39}$'
                examples: [rattan-android]
                x-label: clients.key
                x-messages: { pattern: clients.keyInvalid }
    responses:
      '200':
        description: The app, with a random secret.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Client' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

renameClient:
  post:
    operationId: renameClient
    tags: [clients]
    summary: Rename an app
    x-permission: admin.client.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, name]
            properties:
              id: { $ref: 'common.yaml#/schemas/Id' }
              name: { $ref: '#/schemas/ClientName' }
    responses:
      '200': { $ref: 'common.yaml#/responses/Done' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

renewClientSecret:
  post:
    operationId: renewClientSecret
    tags: [clients]
    summary: Give an app a new secret
    description: Calls that are signed with the old one are refused.
    x-permission: admin.client.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The app.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Client' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

setClientEnabled:
  post:
    operationId: setClientEnabled
    tags: [clients]
    summary: Disable or enable an app
    x-permission: admin.client.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, enabled]
            properties:
              id: { $ref: 'common.yaml#/schemas/Id' }
              enabled: { type: boolean }
    responses:
      '200': { $ref: 'common.yaml#/responses/Done' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

deleteClient:
  post:
    operationId: deleteClient
    tags: [clients]
    summary: Delete an app
    x-permission: admin.client.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'common.yaml#/schemas/ById' }
    responses:
      '200': { $ref: 'common.yaml#/responses/Done' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  ClientName: { type: string, maxLength: 60, pattern: '\S', examples: [Android app] }
  Client:
    type: object
    required: [id, name, key, secret, status, isOriginal]
    properties:
      id: { $ref: 'common.yaml#/schemas/Id' }
      name: { type: string, examples: [Android app] }
      key: { type: string, x-label: clients.key, examples: [rattan-android] }
      secret: { type: string, x-label: clients.secret, examples: [kq3Vn0b8XwZr5TuYc2HdJ7mA] }
      status: { type: string, enum: [enabled, disabled], x-dictionary: clientStatus }
      isOriginal:
        type: boolean
        description: It is the web app, which can only be renamed.
        examples: [false]
        x-label: clients.isOriginal
