downloadBackup:
  post:
    operationId: downloadBackup
    tags: [system]
    summary: The whole database as one file
    description: The same file as `rattan backup` writes, which cannot open a served embedded database.
    x-permission: admin.backup.download
    x-slow: true
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [password]
            properties:
              password: { $ref: 'auth.yaml#/schemas/Password', x-label: backup.password }
    responses:
      '200':
        description: The backup, streamed. A failure midway breaks the connection.
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }
