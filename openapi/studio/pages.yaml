listPages:
  post:
    operationId: listPages
    tags: [studio]
    summary: Every page, and whether it has been changed
    x-permission: admin.page.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              search: { type: string, maxLength: 100, x-label: studio.search }
              state: { $ref: 'schemas.yaml#/schemas/EditState' }
    responses:
      '200':
        description: The pages, by ID.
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
                    rows: { type: array, items: { $ref: '#/schemas/PageRow' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getStartingPoints:
  post:
    operationId: getStartingPoints
    tags: [studio]
    summary: The operations that a new page can start from
    x-permission: admin.page.manage
    x-effect: read
    responses:
      '200':
        description: The operations that this server offers.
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
                  required: [operations]
                  properties:
                    operations: { type: array, items: { $ref: '#/schemas/StartingPoint' } }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

createPage:
  post:
    operationId: createPage
    tags: [studio]
    summary: Start a draft from an operation
    x-terms: getStartingPoints
    x-permission: admin.page.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, operation, titles]
            properties:
              id: { $ref: 'schemas.yaml#/schemas/PageId' }
              operation: { type: string, maxLength: 200, x-label: studio.operation }
              titles: { $ref: 'schemas.yaml#/schemas/Labels' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

publishPage:
  post:
    operationId: publishPage
    tags: [studio]
    summary: Publish the saved draft
    x-permission: admin.page.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/schemas/PageAt' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

discardPageDraft:
  post:
    operationId: discardPageDraft
    tags: [studio]
    summary: Throw the draft away
    x-permission: admin.page.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/schemas/PageAt' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

resetPage:
  post:
    operationId: resetPage
    tags: [studio]
    summary: Return to the default, or remove a page that has none
    x-permission: admin.page.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/schemas/PageAt' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  StartingPoint:
    type: object
    required: [id, summary]
    properties:
      id: { type: string, examples: [listNotices] }
      summary: { type: string }
  PageRow:
    type: object
    required:
      [id, title, state, routes, problems, isBuiltIn, isLocked, revision, changedBy, changedAt]
    properties:
      id: { $ref: 'schemas.yaml#/schemas/PageId' }
      title: { type: string, x-label: studio.title }
      state: { $ref: 'schemas.yaml#/schemas/EditState' }
      routes: { type: array, items: { type: string }, x-label: studio.route }
      problems:
        type: array
        description: Why what was published no longer fits.
        items: { type: string }
        x-label: studio.problems
      isBuiltIn: { type: boolean, description: It has a default in the files. }
      isLocked: { type: boolean, description: It belongs to the studio. }
      revision: { $ref: 'schemas.yaml#/schemas/Revision' }
      changedBy: { $ref: 'schemas.yaml#/schemas/Editor' }
      changedAt: { type: [string, 'null'], format: date-time, x-label: studio.changedAt }
