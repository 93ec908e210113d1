showQrCode:
  post:
    operationId: showQrCode
    tags: [auth]
    summary: The QR code of a browser's secret, and how far it has got
    description: |
      The first call with a secret starts its two minutes. Later calls only report.
    security: []
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [secret]
            properties:
              secret: { $ref: '#/schemas/QrSecret' }
    responses:
      '200':
        description: The link to show as a QR code.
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
                  required: [link, status]
                  properties:
                    link: { type: string, examples: ['https://example.com/confirmSignIn/2mXq'] }
                    status: { $ref: '#/schemas/QrStatus' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

signInByQr:
  post:
    operationId: signInByQr
    tags: [auth]
    summary: Start a browser's session once a phone has confirmed its QR code
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [secret]
            properties:
              secret: { $ref: '#/schemas/QrSecret' }
              remember: { $ref: 'schemas.yaml#/schemas/Remember' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Session' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getQrRequest:
  post:
    operationId: getQrRequest
    tags: [auth]
    summary: Which browser is behind a QR code
    x-permission: signIn.confirm
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [code]
            properties:
              code: { $ref: '#/schemas/QrCode' }
    responses:
      '200':
        description: An unknown code, or one that somebody else has answered, counts as expired.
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
                  required: [status, browser]
                  properties:
                    status: { $ref: '#/schemas/QrStatus' }
                    browser:
                      type: [object, 'null']
                      required: [device, address, askedAt, isNearby]
                      properties:
                        device:
                          { type: string, x-label: sessions.device, examples: [Chrome on Windows] }
                        address:
                          {
                            type: [string, 'null'],
                            x-label: sessions.address,
                            examples: [203.0.113.7],
                          }
                        askedAt: { type: string, format: date-time, x-label: qr.askedAt }
                        isNearby: { type: boolean, description: It is on the caller's own network. }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

confirmQrSignIn:
  post:
    operationId: confirmQrSignIn
    tags: [auth]
    summary: Let the browser behind a QR code into the caller's account
    x-permission: signIn.confirm
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [code]
            properties:
              code: { $ref: '#/schemas/QrCode' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

declineQrSignIn:
  post:
    operationId: declineQrSignIn
    tags: [auth]
    summary: Turn a QR code down
    x-permission: signIn.confirm
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [code]
            properties:
              code: { $ref: '#/schemas/QrCode' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  QrSecret:
    type: string
    description: At least 128 random bits, which the browser makes up and shows to nobody.
    minLength: 32
    maxLength: 100
    examples: [6f1c0be4a95d47328c7e1d20b3a4f958]
    x-label: qr.code
    x-messages: { required: qr.scanFirst }
  QrCode: { type: string, description: The last part of the link., minLength: 1, maxLength: 100 }
  QrStatus:
    type: string
    enum: [waiting, confirmed, declined, used, expired]
    examples: [waiting]
