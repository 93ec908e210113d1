exportList:
  get:
    operationId: exportList
    tags: [exports]
    summary: Any page's list as a file
    description: The list's own operation is called as the caller, so its permission and rules apply.
    x-permission: common.export
    x-slow: true
    parameters:
      - name: page
        in: query
        required: true
        description: The page's ID.
        schema: { type: string, maxLength: 200, x-label: exports.page, examples: [system/media] }
      - name: block
        in: query
        required: true
        description: The list's ID in that page.
        schema: { type: string, maxLength: 200, x-label: exports.block, examples: [files] }
      - { name: format, in: query, schema: { $ref: '#/schemas/ExportFormat' } }
      - { name: columns, in: query, schema: { $ref: '#/schemas/ExportColumns' } }
      - name: input
        in: query
        description: The input of the list's operation, as a JSON object. Its paging is ignored.
        schema: { type: string, x-label: exports.input, examples: ['{"folder":"products"}'] }
    responses:
      '200':
        description: Every matching row, streamed. A failure midway breaks the connection.
        content:
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
            schema: { type: string, format: binary }
          text/csv:
            schema: { type: string, format: binary }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  ExportFormat: { type: string, enum: [xlsx, csv], default: xlsx, x-label: exports.format }
  ExportColumns:
    type: array
    description: Names of columns, in order. By default, those that the list starts with.
    maxItems: 200
    uniqueItems: true
    items: { type: string, maxLength: 200 }
    x-label: exports.columns
