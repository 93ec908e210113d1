responses:
  Changed:
    description: The change is stored.
    content:
      application/json:
        schema:
          type: object
          required: [code, message, data]
          properties:
            code: { type: integer, const: 1 }
            message: { type: string }
            data: { $ref: '#/schemas/EntryAt' }

schemas:
  Revision:
    type: integer
    minimum: 0
    maximum: 2147483647
    description: Counts the changes to one page, item or value. A change names the one it builds on.
    x-label: studio.revision
  PageId:
    type: string
    maxLength: 80
    pattern: '^[a-z][a-zA-Z0-9-]*(/[a-z][a-zA-Z0-9-]*)*$'
    examples: [wallet/withdrawal]
    x-label: studio.pageId
    x-messages: { pattern: studio.pageIdInvalid }
  PageRef:
    type: object
    additionalProperties: false
    required: [id]
    properties:
      id: { $ref: '#/schemas/PageId' }
  PageAt:
    type: object
    additionalProperties: false
    required: [id, revision]
    properties:
      id: { $ref: '#/schemas/PageId' }
      revision: { $ref: '#/schemas/Revision' }
  EntryId: { type: string, minLength: 1, maxLength: 2000 }
  EntryAt:
    type: object
    additionalProperties: false
    required: [id, revision]
    properties:
      id: { $ref: '#/schemas/EntryId' }
      revision: { $ref: '#/schemas/Revision' }
  Editor:
    type: [string, 'null']
    description: Who changed it last.
    examples: [Farid Osman]
    x-label: studio.changedBy
  EditState:
    type: string
    enum: [default, draft, published, misfit]
    description: A `misfit` was published, and no longer passes the check. Its default is served.
    x-dictionary: editState
    x-label: fields.status
  Label:
    type: string
    maxLength: 100
    pattern: '\S'
    x-rules:
      - { rule: "!includes(value, '{{') && !includes(value, '$t(')", message: studio.plainLabel }
  Labels:
    type: object
    description: A name in each language.
    additionalProperties: false
    required: [zh-cn, zh-tw, en, ja]
    x-label: studio.labels
    properties:
      zh-cn: { $ref: '#/schemas/Label', x-label: studio.language.zhCn }
      zh-tw: { $ref: '#/schemas/Label', x-label: studio.language.zhTw }
      en: { $ref: '#/schemas/Label', x-label: studio.language.en }
      ja: { $ref: '#/schemas/Label', x-label: studio.language.ja }
  PageSource:
    type: string
    description: A page file, in YAML or JSON.
    maxLength: 1048576
    examples: ['title: ui.view']
    x-label: studio.source
  PageText:
    type: object
    description: A draft may hold a text that is unfinished. The check then says what it lacks.
    additionalProperties: false
    properties:
      key: { type: string, maxLength: 200, x-label: studio.textKey }
      zh-cn: { type: string, maxLength: 5000, x-label: studio.language.zhCn }
      zh-tw: { type: string, maxLength: 5000, x-label: studio.language.zhTw }
      en: { type: string, maxLength: 5000, x-label: studio.language.en }
      ja: { type: string, maxLength: 5000, x-label: studio.language.ja }
  PageTexts:
    type: array
    description: The page's own texts. Nothing outside the page reads them.
    maxItems: 300
    items: { $ref: '#/schemas/PageText' }
    x-label: studio.texts
