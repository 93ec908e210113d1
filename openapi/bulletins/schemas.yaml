BulletinKind:
  type: string
  enum: [announcement, news, notice, briefing]
  x-dictionary: bulletinKind
  x-label: bulletin.kind
BulletinState:
  type: string
  description: Members can reach a bulletin only while it is `live`.
  enum: [draft, scheduled, live, ended, withdrawn]
  x-dictionary: bulletinState
  x-label: fields.status
BulletinSearch:
  type: string
  description: Words of a title or a text, in any language. All must be found.
  maxLength: 100
BulletinTitle: { type: string, examples: [Holiday opening hours], x-label: bulletin.title }
BulletinBody:
  type: string
  format: markdown
  description: Markdown. HTML in it is shown as text.
  examples: [Our office is **closed** on Friday.]
  x-label: bulletin.body
BulletinPictures:
  type: array
  description: URLs in the media library. The first is the cover.
  maxItems: 10
  items: { type: string, format: image, maxLength: 200 }
  x-label: bulletin.pictures
BulletinInstant:
  type: string
  format: date-time
  pattern: '^[12]\d{3}-\d\d-\d\dT\d\d:\d\d:[0-5]\d(\.\d+)?(Z|[+-]\d\d:\d\d)$'
  examples: ['2026-03-01T01:00:00.000Z']
  x-messages: { pattern: widgets.date.badDateTime }
BulletinVersionNumber:
  type: integer
  description: As it was loaded. The call is refused if somebody has changed the bulletin since.
  minimum: 1
  maximum: 2147483647

BulletinRow:
  type: object
  required: [id, kind, title, picture, isPinned, startsAt, status]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    kind: { $ref: '#/BulletinKind' }
    title: { $ref: '#/BulletinTitle' }
    picture: { type: [string, 'null'], format: image, x-label: bulletin.cover }
    isPinned: { type: boolean, x-label: bulletin.pinned }
    startsAt: { type: string, format: date-time, x-label: bulletin.date }
    status: { $ref: '../notices.yaml#/schemas/ReadStatus' }

ShownBulletinText:
  type: object
  required: [title, body, isFallback]
  properties:
    title: { $ref: '#/BulletinTitle' }
    body: { $ref: '#/BulletinBody' }
    isFallback: { type: boolean, description: It was not written in the reader's language. }

Bulletin:
  allOf:
    - $ref: '#/BulletinRow'
    - $ref: '#/ShownBulletinText'
    - type: object
      required: [pictures]
      properties:
        pictures: { $ref: '#/BulletinPictures' }

BulletinText:
  type: object
  description: A language has both its title and its text, or neither.
  additionalProperties: false
  properties:
    title:
      type: string
      maxLength: 120
      examples: [Holiday opening hours]
      x-label: bulletin.title
      x-required: '!empty(parent.body)'
    body:
      type: string
      format: markdown
      maxLength: 20000
      x-label: bulletin.body
      x-required: '!empty(parent.title)'

BulletinFields:
  type: object
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    version: { $ref: '#/BulletinVersionNumber' }
    kind: { $ref: '#/BulletinKind' }
    texts:
      type: object
      description: At least one language.
      additionalProperties: false
      x-label: bulletin.texts
      properties:
        zh-cn: { allOf: [{ $ref: '#/BulletinText' }], x-label: languages.zhCn }
        zh-tw: { allOf: [{ $ref: '#/BulletinText' }], x-label: languages.zhTw }
        en: { allOf: [{ $ref: '#/BulletinText' }], x-label: languages.en }
        ja: { allOf: [{ $ref: '#/BulletinText' }], x-label: languages.ja }
    pictures: { $ref: '#/BulletinPictures' }
    isPinned: { type: boolean, x-label: bulletin.pin }
    startsAt:
      allOf: [{ $ref: '#/BulletinInstant' }]
      description: Left out, it starts when it is published.
      x-label: bulletin.startsAt
    endsAt:
      allOf: [{ $ref: '#/BulletinInstant' }]
      description: Left out, it stays until it is withdrawn.
      x-label: bulletin.endsAt

BulletinInput:
  allOf: [{ $ref: '#/BulletinFields' }]
  unevaluatedProperties: false
  required: [kind]
  x-rules:
    - rule: >-
        !empty(form.texts['zh-cn'].title) || !empty(form.texts['zh-tw'].title) ||
        !empty(form.texts.en.title) || !empty(form.texts.ja.title)
      message: bulletin.textNeeded

BulletinVersion:
  type: object
  additionalProperties: false
  required: [id, version]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    version: { $ref: '#/BulletinVersionNumber' }

ManagedBulletin:
  type: object
  required:
    [id, version, kind, title, state, isPinned, languages, startsAt, endsAt, changedAt, changedBy]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    version: { $ref: '#/BulletinVersionNumber' }
    kind: { $ref: '#/BulletinKind' }
    title: { $ref: '#/BulletinTitle' }
    state: { $ref: '#/BulletinState' }
    isPinned: { type: boolean, x-label: bulletin.pinned }
    languages:
      type: string
      description: The names of those that it is written in.
      examples: [English]
      x-label: bulletin.languages
    startsAt: { type: [string, 'null'], format: date-time, x-label: bulletin.startsAt }
    endsAt: { type: [string, 'null'], format: date-time, x-label: bulletin.endsAt }
    changedAt: { type: string, format: date-time, x-label: bulletin.changedAt }
    changedBy: { type: string, examples: [admin], x-label: bulletin.changedBy }

BulletinPreview:
  allOf:
    - $ref: '#/ManagedBulletin'
    - type: object
      required: [shown, pictures, readers]
      properties:
        shown:
          type: object
          description: What the readers of each language get.
          required: [zh-cn, zh-tw, en, ja]
          properties:
            zh-cn: { $ref: '#/ShownBulletinText' }
            zh-tw: { $ref: '#/ShownBulletinText' }
            en: { $ref: '#/ShownBulletinText' }
            ja: { $ref: '#/ShownBulletinText' }
        pictures: { $ref: '#/BulletinPictures' }
        readers: { type: integer, minimum: 0, examples: [140], x-label: bulletin.readers }
