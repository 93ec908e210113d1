getMenuList:
  post:
    operationId: getMenuList
    tags: [studio]
    summary: The whole menu, for editing
    x-permission: admin.menu.manage
    x-effect: read
    responses:
      '200':
        description: The top items, each with those below it.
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
                    rows: { type: array, items: { $ref: '#/schemas/MenuRow' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getMenuTerms:
  post:
    operationId: getMenuTerms
    tags: [studio]
    summary: What a menu item can refer to
    x-permission: admin.menu.manage
    x-effect: read
    responses:
      '200':
        description: The choices of the form.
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
                  required: [groups, pages, permissions, icons]
                  properties:
                    groups: { type: array, items: { $ref: '#/schemas/MenuChoice' } }
                    pages: { type: array, items: { $ref: '#/schemas/MenuChoice' } }
                    permissions: { type: array, items: { type: string } }
                    icons: { type: array, items: { type: string } }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveMenuItem:
  post:
    operationId: saveMenuItem
    tags: [studio]
    summary: Add an item, or with an ID change one
    x-terms: getMenuTerms
    x-permission: admin.menu.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '#/schemas/MenuItemForm' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

moveMenuItem:
  post:
    operationId: moveMenuItem
    tags: [studio]
    summary: Swap an item with its neighbour
    x-permission: admin.menu.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, direction]
            properties:
              id: { $ref: 'schemas.yaml#/schemas/EntryId' }
              direction: { type: string, enum: [up, down] }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteMenuItem:
  post:
    operationId: deleteMenuItem
    tags: [studio]
    summary: Remove an item that was added
    x-permission: admin.menu.manage
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: 'schemas.yaml#/schemas/EntryAt' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

resetMenu:
  post:
    operationId: resetMenu
    tags: [studio]
    summary: Return a built-in item, or with no ID the whole menu, to its default
    x-permission: admin.menu.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              id: { $ref: 'schemas.yaml#/schemas/EntryId' }
              revision: { $ref: 'schemas.yaml#/schemas/Revision' }
    responses:
      '200': { $ref: 'schemas.yaml#/responses/Changed' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  MenuChoice:
    type: object
    required: [value, label]
    properties:
      value: { type: string }
      label: { type: string }
  MenuKind:
    type: string
    enum: [page, group, link, iframe]
    x-dictionary: menuKind
    x-label: studio.kind
  MenuItemForm:
    type: object
    additionalProperties: false
    required: [kind]
    properties:
      id: { $ref: 'schemas.yaml#/schemas/EntryId' }
      revision: { $ref: 'schemas.yaml#/schemas/Revision' }
      kind: { $ref: '#/schemas/MenuKind' }
      parent: { type: string, maxLength: 2000, x-label: studio.parent }
      page:
        type: string
        maxLength: 200
        x-label: studio.page
        x-hide: form.kind != 'page'
        x-required: form.kind == 'page'
      path:
        type: string
        maxLength: 200
        pattern: '^/[A-Za-z0-9_-]+(/:?[A-Za-z0-9_-]+)*$'
        x-label: studio.route
        x-messages: { pattern: studio.routeInvalid }
        x-hide: form.kind != 'page' && form.kind != 'iframe'
        x-required: form.kind == 'page' || form.kind == 'iframe'
      address:
        type: string
        maxLength: 1000
        x-label: studio.address
        x-hide: form.kind != 'link' && form.kind != 'iframe'
        x-required: form.kind == 'link' || form.kind == 'iframe'
      titles: { $ref: 'schemas.yaml#/schemas/Labels' }
      icon:
        type: string
        x-label: studio.icon
        x-rules:
          - { rule: 'includes(terms.icons, value)', message: studio.unknownIcon }
      permissions:
        type: array
        maxItems: 50
        items: { type: string, maxLength: 200 }
        x-label: studio.permissions
      hidden: { type: boolean, x-label: studio.hidden }
      affix: { type: boolean, x-label: studio.affix, x-hide: form.kind != 'page' }
      bar: { type: boolean, x-label: studio.bar, x-hide: form.kind != 'page' }
  MenuRow:
    type: object
    required:
      - id
      - revision
      - kind
      - title
      - permissions
      - hidden
      - affix
      - bar
      - state
      - problems
      - isBuiltIn
      - isFirst
      - isLast
      - children
    properties:
      id: { $ref: 'schemas.yaml#/schemas/EntryId' }
      revision: { $ref: 'schemas.yaml#/schemas/Revision' }
      kind: { $ref: '#/schemas/MenuKind' }
      parent: { type: string }
      page: { type: string, x-label: studio.page }
      path: { type: string, x-label: studio.route }
      address: { type: string, x-label: studio.address }
      title: { type: string, description: In the caller's language., x-label: studio.title }
      titles: { $ref: 'schemas.yaml#/schemas/Labels' }
      icon: { type: string, x-label: studio.icon }
      permissions: { type: array, items: { type: string }, x-label: studio.permissions }
      hidden: { type: boolean, x-label: studio.hidden }
      affix: { type: boolean }
      bar: { type: boolean }
      state: { $ref: 'schemas.yaml#/schemas/EditState' }
      problems: { type: array, items: { type: string }, x-label: studio.problems }
      isBuiltIn: { type: boolean }
      isFirst: { type: boolean }
      isLast: { type: boolean }
      children: { type: array, items: { $ref: '#/schemas/MenuRow' } }
