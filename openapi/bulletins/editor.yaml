listAllBulletins:
  post:
    operationId: listAllBulletins
    tags: [bulletins]
    summary: Every bulletin, in any state
    x-permission: admin.bulletin.manage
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
              prop: { type: string, enum: [changedAt] }
              kind: { $ref: 'schemas.yaml#/BulletinKind' }
              search: { $ref: 'schemas.yaml#/BulletinSearch' }
              state: { $ref: 'schemas.yaml#/BulletinState' }
    responses:
      '200':
        description: One page of bulletins, newest first.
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
                    rows: { type: array, items: { $ref: 'schemas.yaml#/ManagedBulletin' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getBulletinForm:
  post:
    operationId: getBulletinForm
    tags: [bulletins]
    summary: A bulletin to edit
    x-permission: admin.bulletin.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
    responses:
      '200':
        description: The bulletin. Without an ID, what a new one starts from.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/BulletinFields' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

previewBulletin:
  post:
    operationId: previewBulletin
    tags: [bulletins]
    summary: A bulletin as members would read it
    x-permission: admin.bulletin.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../common.yaml#/schemas/ById' }
    responses:
      '200':
        description: The bulletin in each language, whatever its state.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/BulletinPreview' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveBulletin:
  post:
    operationId: saveBulletin
    tags: [bulletins]
    summary: Add a draft, or replace a bulletin
    description: A published bulletin stays published, and members see the change at once.
    x-permission: admin.bulletin.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/BulletinInput' }
    responses:
      '200':
        description: What was stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/BulletinVersion' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

publishBulletin:
  post:
    operationId: publishBulletin
    tags: [bulletins]
    summary: Show a bulletin to members, now or from its start
    x-permission: admin.bulletin.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/BulletinVersion' }
    responses:
      '200':
        description: Its new version.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/BulletinVersion' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

withdrawBulletin:
  post:
    operationId: withdrawBulletin
    tags: [bulletins]
    summary: Take a published bulletin away from members
    x-permission: admin.bulletin.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/BulletinVersion' }
    responses:
      '200':
        description: Its new version.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/BulletinVersion' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteBulletin:
  post:
    operationId: deleteBulletin
    tags: [bulletins]
    summary: Erase a draft or a withdrawn bulletin
    x-permission: admin.bulletin.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/BulletinVersion' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
