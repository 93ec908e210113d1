getMyMenu:
  get:
    operationId: getMyMenu
    tags: [system]
    summary: The caller's menu and permissions
    x-permission: common.session
    responses:
      '200':
        description: The items that the caller's permissions allow.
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
                  required: [menu, permissions]
                  properties:
                    menu: { type: array, items: { $ref: '#/schemas/MenuItem' } }
                    permissions: { type: array, items: { type: string } }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getDictionary:
  get:
    operationId: getDictionary
    tags: [system]
    summary: One dictionary's options
    description: Public, since pages that need no session have selects too.
    security: []
    parameters:
      - name: name
        in: query
        required: true
        schema: { type: string, minLength: 1, maxLength: 100, examples: [pointKind] }
    responses:
      '200':
        description: The options, labelled in the caller's language.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Dictionary' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

listDictionaries:
  get:
    operationId: listDictionaries
    tags: [system]
    summary: The names of the dictionaries
    x-permission: common.session
    parameters:
      - { name: page, in: query, schema: { $ref: 'common.yaml#/schemas/Page' } }
      - { name: pageSize, in: query, schema: { $ref: 'common.yaml#/schemas/PageSize' } }
      - { name: order, in: query, schema: { $ref: 'common.yaml#/schemas/Order' } }
      - { name: prop, in: query, schema: { type: string, enum: [name] } }
    responses:
      '200':
        description: One page of dictionaries.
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
                    rows: { type: array, items: { $ref: '#/schemas/DictionaryRow' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getDictionaryTree:
  get:
    operationId: getDictionaryTree
    tags: [system]
    summary: Every dictionary with its options
    x-permission: common.session
    responses:
      '200':
        description: The dictionaries, labelled in the caller's language.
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
                  required: [dictionaries]
                  properties:
                    dictionaries: { type: array, items: { $ref: '#/schemas/Dictionary' } }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  MenuItem:
    type: object
    required: [name, path, meta]
    properties:
      name: { type: string, examples: [withdrawal] }
      path: { type: string, description: 'The route, or the address of a link.' }
      page: { type: [string, 'null'], description: 'The page, or the address of an iframe.' }
      children: { type: array, items: { $ref: '#/schemas/MenuItem' } }
      meta:
        type: object
        required: [title, type, hidden, affix]
        properties:
          title: { type: string, description: In the caller's language. }
          titleKey: { type: string }
          icon: { type: [string, 'null'] }
          type: { type: string, enum: [menu, link, iframe] }
          hidden: { type: boolean, description: Has a route but no entry in the menu. }
          affix: { type: boolean, description: Its tab is always open. }
          bar: { type: boolean, description: Has a place in the phone's bottom bar. }
  Dictionary:
    type: object
    required: [name, options]
    properties:
      name: { type: string, examples: [pointKind] }
      options: { type: array, items: { $ref: '#/schemas/Option' } }
  DictionaryRow:
    type: object
    required: [name, optionCount]
    properties:
      name: { type: string, examples: [pointKind] }
      optionCount: { type: integer, minimum: 0 }
  Option:
    type: object
    required: [value, label]
    properties:
      value: { type: [string, number, boolean] }
      label: { type: string }
      tone: { type: string, enum: [neutral, info, success, warning, danger] }
      children: { type: array, items: { $ref: '#/schemas/Option' } }
