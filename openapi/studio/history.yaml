listPageVersions:
  post:
    operationId: listPageVersions
    tags: [studio]
    summary: Every publication of a page
    x-permission: admin.page.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/schemas/PageRef' }
    responses:
      '200':
        description: The versions, newest first.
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
                  required: [rows, total]
                  properties:
                    rows: { type: array, items: { $ref: '#/schemas/PageVersion' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

comparePageVersions:
  post:
    operationId: comparePageVersions
    tags: [studio]
    summary: Two versions of a page, each as one text
    description: Version 0 is the default. A side that is left out is what is being served.
    x-permission: admin.page.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id]
            properties:
              id: { $ref: 'schemas.yaml#/schemas/PageId' }
              before: { $ref: '#/schemas/VersionNumber' }
              after: { $ref: '#/schemas/VersionNumber' }
    responses:
      '200':
        description: The two texts.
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
                  required: [before, after]
                  properties:
                    before: { type: string }
                    after: { type: string }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

rollBackPage:
  post:
    operationId: rollBackPage
    tags: [studio]
    summary: Publish an earlier version again
    x-permission: admin.page.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, revision, version]
            properties:
              id: { $ref: 'schemas.yaml#/schemas/PageId' }
              revision: { $ref: 'schemas.yaml#/schemas/Revision' }
              version: { $ref: '#/schemas/VersionNumber' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  VersionNumber: { type: integer, minimum: 0, maximum: 2147483647, x-label: studio.version }
  PageVersion:
    type: object
    required: [version, action, changedBy, at, isLatest, revision]
    properties:
      version: { $ref: '#/schemas/VersionNumber' }
      action:
        type: string
        enum: [published, rolledBack, reset]
        x-dictionary: versionAction
      changedBy: { $ref: 'schemas.yaml#/schemas/Editor' }
      at: { $ref: '../common.yaml#/schemas/Instant' }
      isLatest: { type: boolean, x-label: studio.latest }
      revision: { $ref: 'schemas.yaml#/schemas/Revision' }
