getSiteInfo:
  get:
    operationId: getSiteInfo
    tags: [auth]
    summary: The company's name and logo, and how codes can be sent
    security: []
    responses:
      '200':
        description: What a visitor may know.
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
                  required: [name, logo, hasSms, hasEmail, isDemo]
                  properties:
                    name: { type: string, examples: [Rattan] }
                    logo: { type: [string, 'null'], format: image }
                    hasSms: { type: boolean, examples: [true] }
                    hasEmail: { type: boolean, examples: [true] }
                    isDemo: { type: boolean }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getImageCode:
  get:
    operationId: getImageCode
    tags: [auth]
    summary: A picture of five digits, for a sign-in after three failures
    security: []
    responses:
      '200':
        description: It is good for one try within five minutes.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data:
                  $ref: '#/schemas/ImageCode'
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

signInByMobile:
  post:
    operationId: signInByMobile
    tags: [auth]
    summary: Start a browser's session with a code from a text message
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [phone, code]
            properties:
              phone: { $ref: '../members/schemas.yaml#/Phone' }
              code: { $ref: 'schemas.yaml#/schemas/Code' }
              remember: { $ref: 'schemas.yaml#/schemas/Remember' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Session' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

switchAccount:
  post:
    operationId: switchAccount
    tags: [auth]
    summary: End this session, and start a browser's session for another account
    x-permission: common.session
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [account, password]
            properties:
              account: { $ref: '../auth.yaml#/schemas/Account' }
              password: { $ref: '../auth.yaml#/schemas/Password' }
              totp: { $ref: 'schemas.yaml#/schemas/Totp' }
              remember: { $ref: 'schemas.yaml#/schemas/Remember' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Session' }
      4XX: { $ref: 'schemas.yaml#/responses/SignInRefusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  ImageCode:
    type: object
    required: [key, image]
    properties:
      key: { type: string }
      image:
        { type: string, description: A PNG as a data URL., examples: ['data:image/png;base64,'] }
