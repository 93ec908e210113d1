getPageDraft:
  post:
    operationId: getPageDraft
    tags: [studio]
    summary: A page to edit
    x-permission: admin.page.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/schemas/PageRef' }
    responses:
      '200':
        description: Its draft, else what was published, else its default.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/PageDraft' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

checkPage:
  post:
    operationId: checkPage
    tags: [studio]
    summary: Check and compile a page that is being typed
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
              source: { $ref: 'schemas.yaml#/schemas/PageSource' }
              texts: { $ref: 'schemas.yaml#/schemas/PageTexts' }
    responses:
      '200':
        description: Its problems, or else the compiled page.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/PageCheck' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

savePageDraft:
  post:
    operationId: savePageDraft
    tags: [studio]
    summary: Save a draft, whether or not it passes the check
    x-terms: checkPage
    x-permission: admin.page.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, revision, source]
            properties:
              id: { $ref: 'schemas.yaml#/schemas/PageId' }
              revision: { $ref: 'schemas.yaml#/schemas/Revision' }
              source: { $ref: 'schemas.yaml#/schemas/PageSource' }
              texts: { $ref: 'schemas.yaml#/schemas/PageTexts' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getPageVocabulary:
  post:
    operationId: getPageVocabulary
    tags: [studio]
    summary: The names that a page can use
    x-permission: admin.page.manage
    x-effect: read
    responses:
      '200':
        description: What an editor offers as completions.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Vocabulary' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  PageDraft:
    type: object
    required:
      - id
      - source
      - texts
      - document
      - liveDocument
      - problems
      - hasDraft
      - isLocked
      - revision
    properties:
      id: { $ref: 'schemas.yaml#/schemas/PageId' }
      source: { $ref: 'schemas.yaml#/schemas/PageSource' }
      texts: { $ref: 'schemas.yaml#/schemas/PageTexts' }
      document: { type: string, description: 'Source and texts as one text, for comparing.' }
      liveDocument: { type: string, description: The same of what is being served. }
      problems:
        type: array
        description: Why what was published no longer fits.
        items: { type: string }
      hasDraft: { type: boolean }
      isLocked: { type: boolean }
      revision: { $ref: 'schemas.yaml#/schemas/Revision' }
  PageCheck:
    type: object
    required: [problems, preview, document, revision, changedBy]
    properties:
      problems: { type: array, items: { $ref: '#/schemas/PageProblem' } }
      preview:
        type: [object, 'null']
        required: [page, texts]
        properties:
          page: { type: string, description: 'The compiled page, as JSON.' }
          texts:
            type: object
            description: Its own texts, in the caller's language.
            additionalProperties: { type: string }
      document: { type: string }
      revision: { $ref: 'schemas.yaml#/schemas/Revision' }
      changedBy: { $ref: 'schemas.yaml#/schemas/Editor' }
  PageProblem:
    type: object
    required: [line, message]
    properties:
      line: { type: integer, minimum: 0, description: 0 for a problem outside the source. }
      message: { type: string }
  Words: { type: array, items: { type: string } }
  Vocabulary:
    type: object
    required:
      [
        schema,
        operations,
        texts,
        widgets,
        blocks,
        dictionaries,
        permissions,
        roles,
        routes,
        reports,
      ]
    properties:
      schema: { type: object, description: The page language., additionalProperties: true }
      operations:
        type: array
        items:
          type: object
          required: [id, summary, inputs, columns, answer]
          properties:
            id: { type: string }
            summary: { type: string }
            inputs: { $ref: '#/schemas/Words' }
            columns: { $ref: '#/schemas/Words' }
            answer: { $ref: '#/schemas/Words' }
      texts: { type: object, additionalProperties: { type: string } }
      widgets: { $ref: '#/schemas/Words' }
      blocks: { $ref: '#/schemas/Words' }
      dictionaries: { $ref: '#/schemas/Words' }
      permissions: { $ref: '#/schemas/Words' }
      roles: { $ref: '#/schemas/Words' }
      routes: { $ref: '#/schemas/Words' }
      reports: { $ref: '#/schemas/Words' }
