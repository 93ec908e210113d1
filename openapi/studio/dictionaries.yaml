listDictionariesToEdit:
  post:
    operationId: listDictionariesToEdit
    tags: [studio]
    summary: Every dictionary, and what may be changed in it
    x-permission: admin.dictionary.manage
    x-effect: read
    responses:
      '200':
        description: The dictionaries, by name.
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
                    rows: { type: array, items: { $ref: '#/schemas/DictionaryEntry' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveDictionary:
  post:
    operationId: saveDictionary
    tags: [studio]
    summary: Add a dictionary, or with a revision describe one anew
    x-permission: admin.dictionary.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name]
            properties:
              name: { $ref: '#/schemas/DictionaryName' }
              revision: { $ref: 'schemas.yaml#/schemas/Revision' }
              remarks: { type: string, maxLength: 200 }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteDictionary:
  post:
    operationId: deleteDictionary
    tags: [studio]
    summary: Remove a dictionary that was added
    x-permission: admin.dictionary.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/schemas/EntryAt' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listDictionaryValues:
  post:
    operationId: listDictionaryValues
    tags: [studio]
    summary: The values of a dictionary, in every language
    x-permission: admin.dictionary.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name]
            properties:
              name: { $ref: '#/schemas/DictionaryName' }
    responses:
      '200':
        description: The top values, each with those below it.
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
                    rows: { type: array, items: { $ref: '#/schemas/DictionaryValue' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveDictionaryValue:
  post:
    operationId: saveDictionaryValue
    tags: [studio]
    summary: Add a value, or with a revision change one
    x-permission: admin.dictionary.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [parent, value, labels]
            properties:
              parent: { $ref: '#/schemas/ValueParent' }
              value:
                type: string
                maxLength: 60
                pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]*$'
                x-label: studio.value
                x-messages: { pattern: studio.valueInvalid }
              revision: { $ref: 'schemas.yaml#/schemas/Revision' }
              labels: { $ref: 'schemas.yaml#/schemas/Labels' }
              tone: { $ref: '#/schemas/ValueTone' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteDictionaryValue:
  post:
    operationId: deleteDictionaryValue
    tags: [studio]
    summary: Remove a value that was added
    x-permission: admin.dictionary.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/schemas/EntryAt' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

resetDictionaryValue:
  post:
    operationId: resetDictionaryValue
    tags: [studio]
    summary: Return a built-in value to its default
    x-permission: admin.dictionary.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/schemas/EntryAt' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  DictionaryName:
    type: string
    maxLength: 60
    pattern: '^[a-z][a-zA-Z0-9]*$'
    examples: [pointKind]
    x-messages: { pattern: studio.dictionaryNameInvalid }
  ValueParent:
    type: string
    description: A dictionary's name, or the ID of a value.
    minLength: 1
    maxLength: 500
  ValueTone:
    type: string
    enum: [neutral, info, success, warning, danger]
    x-dictionary: tone
    x-label: studio.tone
  DictionaryEntry:
    type: object
    required: [name, freedom, optionCount, state, isBuiltIn, revision]
    properties:
      name: { $ref: '#/schemas/DictionaryName' }
      remarks: { type: string }
      freedom:
        type: string
        enum: [open, labels, fixed]
        description: The contract may list its values, or show it before points move.
        x-dictionary: dictionaryFreedom
        x-label: studio.freedom
      optionCount: { type: integer, minimum: 0 }
      state: { $ref: 'schemas.yaml#/schemas/EditState' }
      isBuiltIn: { type: boolean }
      revision: { $ref: 'schemas.yaml#/schemas/Revision' }
  DictionaryValue:
    type: object
    required: [id, parent, value, label, labels, state, isBuiltIn, revision, children]
    properties:
      id: { $ref: 'schemas.yaml#/schemas/EntryId' }
      parent: { $ref: '#/schemas/ValueParent' }
      value: { type: string, x-label: studio.value }
      label: { type: string, description: In the caller's language., x-label: studio.labels }
      labels: { $ref: 'schemas.yaml#/schemas/Labels' }
      tone: { $ref: '#/schemas/ValueTone' }
      state: { $ref: 'schemas.yaml#/schemas/EditState' }
      isBuiltIn: { type: boolean }
      revision: { $ref: 'schemas.yaml#/schemas/Revision' }
      children: { type: array, items: { $ref: '#/schemas/DictionaryValue' } }
