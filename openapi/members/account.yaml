getOwnAccount:
  post:
    operationId: getOwnAccount
    tags: [account]
    summary: The caller's own details
    x-permission: common.account
    x-effect: read
    responses:
      '200':
        description: Her account. Staff have no profile.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/OwnAccount' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

updateOwnAccount:
  post:
    operationId: updateOwnAccount
    tags: [account]
    summary: Change the caller's name, nickname or avatar
    description: What is left out stays, and null clears. Staff have only a name.
    x-permission: common.account
    x-terms: getOwnAccount
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              name: { $ref: 'schemas.yaml#/PersonName' }
              nickname:
                $ref: 'schemas.yaml#/Nickname'
                x-hide: empty(terms.profile)
              avatar:
                $ref: '#/schemas/Photo'
                x-label: account.avatar
                x-hide: empty(terms.profile)
    responses:
      '200':
        description: Her account as it now is.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/OwnAccount' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

updateOwnIdentity:
  post:
    operationId: updateOwnIdentity
    tags: [account]
    summary: Add the caller's ID number, or change its photos or address
    description: >-
      What is left out stays, and null clears. Once set, an ID number is changed only by staff.
    x-permission: profile.manage
    x-terms: getOwnAccount
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              idType:
                $ref: 'schemas.yaml#/IdType'
                x-required: '!empty(form.idNumber)'
              idNumber:
                $ref: 'schemas.yaml#/IdNumber'
                x-required: '!empty(form.idType)'
                x-rules:
                  - { rule: empty(terms.profile.idNumber), message: account.idNumberFixed }
              idAddress: { $ref: 'schemas.yaml#/IdAddress' }
              idFront: { $ref: '#/schemas/Photo', x-label: account.idFront }
              idBack: { $ref: '#/schemas/Photo', x-label: account.idBack }
    responses:
      '200':
        description: Her account as it now is.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/OwnAccount' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

setCompanyFlag:
  post:
    operationId: setCompanyFlag
    tags: [account]
    summary: Say whether the caller's membership is a company's
    x-permission: profile.manage
    x-terms: getOwnAccount
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [isCompany]
            properties:
              isCompany:
                type: boolean
                x-label: account.isCompany
                x-rules:
                  - {
                      rule: "value || terms.profile.idType != 'company'",
                      message: account.flagNeeded,
                    }
    responses:
      '200':
        description: Her account as it now is.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/OwnAccount' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getPushSettings:
  post:
    operationId: getPushSettings
    tags: [account]
    summary: Which of the caller's notices also go by email
    x-permission: profile.manage
    x-effect: read
    responses:
      '200':
        description: Her choices. Until she saves any, none is on.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/PushSettings' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

savePushSettings:
  post:
    operationId: savePushSettings
    tags: [account]
    summary: Choose which notices also go by email
    x-permission: profile.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '#/schemas/PushSettings'
    responses:
      '200':
        description: Her choices as they were stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/PushSettings' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  Photo:
    type: [string, 'null']
    format: image
    description: The address of a private picture that the caller uploaded.
    maxLength: 200
  OwnAccount:
    type: object
    required: [account, name, phone, email, createdAt, profile]
    properties:
      account: { type: string, examples: [M100001], x-label: account.signInName }
      name: { type: string, examples: [Nur Aisyah Rahman], x-label: identity.name }
      phone: { type: [string, 'null'], examples: [012-345 6789] }
      email: { type: [string, 'null'], examples: [aisyah@example.com] }
      createdAt: { $ref: '../common.yaml#/schemas/Instant' }
      profile: { oneOf: [{ $ref: '#/schemas/Profile' }, { type: 'null' }] }
  Membership:
    type: object
    description: What those above a member may know of her.
    required:
      - memberNo
      - name
      - nickname
      - phone
      - state
      - isCompany
      - isFrozen
      - levelName
      - originalLevelName
      - joinedAt
      - activatedOn
      - earnsFrom
      - sponsorNo
      - sponsorName
      - parentNo
      - parentName
      - position
      - centerNo
      - centerName
      - directCount
    properties:
      memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
      name: { type: string, examples: [Tan Wei Ling], x-label: identity.name }
      nickname: { type: [string, 'null'], examples: [Ling], x-label: identity.nickname }
      phone: { type: [string, 'null'], examples: ['012-*** *789'] }
      state:
        {
          type: [string, 'null'],
          examples: [selangor],
          x-dictionary: state,
          x-label: address.state,
        }
      isCompany: { type: boolean, x-label: account.isCompany }
      isFrozen: { type: boolean, x-label: account.isFrozen }
      levelName: { type: string, examples: [Gold] }
      originalLevelName: { type: string, examples: [Silver], x-label: account.originalLevel }
      joinedAt: { $ref: '../common.yaml#/schemas/Instant' }
      activatedOn:
        type: [string, 'null']
        format: date
        description: The day on which her first package counted.
        x-label: account.activatedOn
      earnsFrom:
        type: [string, 'null']
        format: date
        description: The day from which she earns by her level, while that is still to come.
        x-label: account.earnsFrom
      sponsorNo: { type: [string, 'null'], examples: [M100001] }
      sponsorName: { type: [string, 'null'], examples: [Nur Aisyah Rahman] }
      parentNo: { type: [string, 'null'], examples: [M100001] }
      parentName: { type: [string, 'null'], examples: [Nur Aisyah Rahman] }
      position: { type: [string, 'null'], enum: [left, right, third, null], x-dictionary: position }
      centerNo:
        type: [string, 'null']
        description: Of the service center that keyed her in.
        examples: [KL01]
        x-label: center.centerNo
      centerName: { type: [string, 'null'], examples: [Bangsar Wellness], x-label: account.center }
      directCount: { type: integer, minimum: 0, examples: [3], x-label: account.directCount }
  Profile:
    description: What only she and administrators may know, too.
    allOf:
      - { $ref: '#/schemas/Membership' }
      - type: object
        required:
          [
            email,
            avatar,
            country,
            postcode,
            idType,
            idNumber,
            idAddress,
            idFront,
            idBack,
            agreementVersion,
            ownCenter,
          ]
        properties:
          email: { type: [string, 'null'], examples: [ling@example.com] }
          avatar: { $ref: '#/schemas/Photo', x-label: account.avatar }
          country:
            {
              type: string,
              examples: [MY],
              x-dictionary: deliveryCountry,
              x-label: address.country,
            }
          postcode: { type: [string, 'null'], examples: ['47301'], x-label: identity.postcode }
          idType:
            type: [string, 'null']
            enum: [myKad, passport, company, null]
            x-dictionary: idType
            x-label: identity.idType
          idNumber:
            { type: [string, 'null'], examples: [900101-14-5678], x-label: identity.idNumber }
          idAddress: { $ref: 'schemas.yaml#/IdAddress' }
          idFront: { $ref: '#/schemas/Photo', x-label: account.idFront }
          idBack: { $ref: '#/schemas/Photo', x-label: account.idBack }
          agreementVersion:
            { type: [integer, 'null'], examples: [1], x-label: account.agreementVersion }
          ownCenter:
            description: Her own number and name, if she is a service center.
            oneOf: [{ $ref: 'centers.yaml#/schemas/Center' }, { type: 'null' }]
  PushSettings:
    type: object
    additionalProperties: false
    required: [approvals, shipments, transfers, language]
    properties:
      approvals: { type: boolean, x-label: account.push.approvals }
      shipments: { type: boolean, x-label: account.push.shipments }
      transfers: { type: boolean, x-label: account.push.transfers }
      language: { type: string, enum: [zh-cn, zh-tw, en, ja], x-label: account.push.language }
