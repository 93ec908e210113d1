getImportTemplate:
  get:
    operationId: getImportTemplate
    tags: [imports]
    summary: An empty workbook with every column of an import
    x-permission: admin.member.import
    responses:
      '200':
        description: The headers are in the caller's language.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: { type: string, format: binary }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

uploadImport:
  post:
    operationId: uploadImport
    tags: [imports]
    summary: Upload a file of members, and start its dry run
    description: CSV or xlsx, of at most 20 MB and 100,000 rows.
    x-permission: admin.member.import
    x-slow: true
    parameters:
      - name: dateOrder
        in: query
        description: Needed only where no date of the file tells.
        schema:
          type: string
          enum: [dayFirst, monthFirst]
          x-dictionary: dateOrder
          x-label: imports.dateOrder
    requestBody:
      required: true
      content:
        multipart/form-data:
          schema: { $ref: '../files.yaml#/schemas/FileUpload' }
    responses:
      '200':
        description: The import, which is now being checked. Nothing is imported until it is confirmed.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Import' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listImports:
  post:
    operationId: listImports
    tags: [imports]
    summary: The imports so far
    x-permission: admin.member.import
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
              prop: { type: string, enum: [createdAt] }
    responses:
      '200':
        description: One page of imports, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/Import' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getImport:
  post:
    operationId: getImport
    tags: [imports]
    summary: One import, with its progress
    x-permission: admin.member.import
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/ById'
    responses:
      '200':
        description: The import.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Import' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listImportProblems:
  post:
    operationId: listImportProblems
    tags: [imports]
    summary: What a dry run found, by row and column
    x-permission: admin.member.import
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
              id: { $ref: '../common.yaml#/schemas/Id' }
              page: { $ref: '../common.yaml#/schemas/Page' }
              pageSize: { $ref: '../common.yaml#/schemas/PageSize' }
              order: { $ref: '../common.yaml#/schemas/Order' }
              prop: { type: string, enum: [row] }
    responses:
      '200':
        description: One page of the first 5,000 problems.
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
                    rows: { type: array, items: { $ref: '#/schemas/ImportProblem' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

confirmImport:
  post:
    operationId: confirmImport
    tags: [imports]
    summary: Import every row of a file whose dry run found no problem
    description: The file is checked once more, and then imported whole or not at all.
    x-permission: admin.member.import
    x-terms: getImport
    x-review:
      - { label: imports.fileName, value: terms.fileName }
      - { label: imports.rows, value: terms.rows }
      - { label: pointKind.bonus, value: terms.totals.bonus, format: points }
      - { label: pointKind.order, value: terms.totals.order, format: points }
      - { label: pointKind.shopping, value: terms.totals.shopping, format: points }
      - { label: pointKind.consumption, value: terms.totals.consumption, format: points }
      - { label: pointKind.repeat, value: terms.totals.repeat, format: points }
      - { label: pointKind.declaration, value: terms.totals.declaration, format: points }
      - { label: pointKind.voucher, value: terms.totals.voucher, format: points }
      - { label: pointKind.advertising, value: terms.totals.advertising, format: points }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
            x-rules:
              - { rule: terms.status == 'ready', message: errors.importNotReady }
    responses:
      '200':
        description: The import, which is now under way.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Import' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

discardImport:
  post:
    operationId: discardImport
    tags: [imports]
    summary: Erase a file that is not to be imported
    x-permission: admin.member.import
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/ById'
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  Import:
    type: object
    required:
      [
        id,
        fileName,
        status,
        progress,
        failure,
        rows,
        problems,
        totals,
        sample,
        ignored,
        encoding,
        withoutContact,
        uploadedBy,
        createdAt,
      ]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      fileName: { type: string, x-label: imports.fileName, examples: [members.xlsx] }
      status:
        type: string
        enum: [checking, ready, refused, importing, done, discarded]
        x-dictionary: importStatus
        examples: [ready]
      progress:
        {
          type: integer,
          minimum: 0,
          maximum: 100,
          description: In percent.,
          x-label: imports.progress,
        }
      failure:
        {
          type: [string, 'null'],
          description: Why the file as a whole is refused.,
          x-label: imports.failure,
        }
      rows: { type: integer, minimum: 0, x-label: imports.rows }
      problems: { type: integer, minimum: 0, x-label: imports.problems }
      totals: { $ref: '../common.yaml#/schemas/Balances' }
      sample:
        type: array
        description: The first rows as they were understood.
        items:
          type: object
          required: [row, memberNo, name, phone, joinedOn, bonus]
          properties:
            row: { type: integer, x-label: imports.row }
            memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
            name: { type: string, examples: [Tan Wei Ling] }
            phone: { type: [string, 'null'], examples: [012-345 6789] }
            joinedOn: { type: [string, 'null'], format: date, x-label: fields.joinedAt }
            bonus: { $ref: '../common.yaml#/schemas/Points', x-label: pointKind.bonus }
      ignored: { type: array, items: { type: string }, description: Headers that mean no column. }
      encoding:
        {
          type: [string, 'null'],
          description: Of a text file that is not Unicode.,
          examples: [GB18030],
        }
      withoutContact:
        { type: integer, minimum: 0, description: Members with neither phone nor email. }
      uploadedBy: { type: string, x-label: imports.uploadedBy, examples: [Farid Osman] }
      createdAt: { $ref: '../common.yaml#/schemas/Instant' }
  ImportProblem:
    type: object
    required: [id, row, column, value, message]
    properties:
      id: { type: integer }
      row: { type: integer, x-label: imports.row, examples: [14] }
      column:
        {
          type: [string, 'null'],
          description: As the file heads it.,
          x-label: imports.column,
          examples: [Position],
        }
      value: { type: [string, 'null'], x-label: imports.value, examples: [left] }
      message: { type: string, x-label: imports.fault }
