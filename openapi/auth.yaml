createToken:
  post:
    operationId: createToken
    tags: [auth]
    summary: Start a session for a program
    description: The key works alone, as a Bearer token. It ends after two idle hours.
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [account, password]
            properties:
              account: { $ref: '#/schemas/Account' }
              password: { $ref: '#/schemas/Password' }
              totp: { $ref: 'auth/schemas.yaml#/schemas/Totp' }
    responses:
      '200': { $ref: 'auth/schemas.yaml#/responses/Session' }
      4XX: { $ref: 'auth/schemas.yaml#/responses/SignInRefusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

signIn:
  post:
    operationId: signIn
    tags: [auth]
    summary: Start a session for a browser
    description: The key works only together with the HttpOnly cookie that this call sets.
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [account, password]
            properties:
              account: { $ref: '#/schemas/Account' }
              password: { $ref: '#/schemas/Password' }
              totp: { $ref: 'auth/schemas.yaml#/schemas/Totp' }
              imageCode: { $ref: 'auth/schemas.yaml#/schemas/ImageAnswer' }
              remember: { $ref: 'auth/schemas.yaml#/schemas/Remember' }
    responses:
      '200': { $ref: 'auth/schemas.yaml#/responses/Session' }
      4XX: { $ref: 'auth/schemas.yaml#/responses/SignInRefusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

signOut:
  post:
    operationId: signOut
    tags: [auth]
    summary: End this session
    x-permission: common.session
    responses:
      '200': { $ref: 'common.yaml#/responses/Done' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getUserBaseInfo:
  post:
    operationId: getUserBaseInfo
    tags: [auth]
    summary: Who is signed in, and what she holds
    x-permission: common.session
    x-effect: read
    responses:
      '200':
        description: The caller. Staff hold no points, so their balances are zero.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/User' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  Account:
    type: string
    description: A member number or a staff account. Case and character width do not matter.
    maxLength: 100
    pattern: '\S'
    examples: [M100001]
    x-messages: { required: auth.accountRequired }
  Password:
    type: string
    format: password
    writeOnly: true
    minLength: 1
    maxLength: 200
    x-messages: { required: auth.passwordRequired }
  Session:
    type: object
    required: [sessionKey, loginId]
    properties:
      sessionKey: { type: string }
      loginId: { type: string, examples: [M100001] }
  User:
    type: object
    required:
      - loginId
      - role
      - permissions
      - infoName
      - infoNumber
      - infoImg
      - infoLevel
      - teamLevelName
      - inviteCode
      - balances
      - held
      - unreadNotices
    properties:
      loginId: { type: string, examples: [M100001] }
      role: { type: string, examples: [member] }
      permissions: { type: array, items: { type: string } }
      infoName: { type: string, examples: [Nur Aisyah Rahman] }
      infoNumber: { $ref: 'common.yaml#/schemas/MemberNo' }
      infoImg: { type: [string, 'null'], description: The address of her picture. }
      infoLevel:
        type: [string, 'null']
        description: Her level, in the caller's language. Staff have none.
        examples: [Gold]
      teamLevelName: { type: [string, 'null'], description: Her welfare level. }
      inviteCode:
        type: [string, 'null']
        description: The code that invites somebody into her left area, if she has one.
      balances: { $ref: 'common.yaml#/schemas/Balances' }
      held: { $ref: 'common.yaml#/schemas/Balances' }
      unreadNotices: { type: integer, minimum: 0 }
