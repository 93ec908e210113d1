getRegistrationTerms:
  post:
    operationId: getRegistrationTerms
    tags: [registration]
    summary: What the registration form starts from
    x-permission: member.register
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            properties:
              level: { type: string, maxLength: 100 }
              goods: { $ref: '../orders/schemas.yaml#/DraftGoods' }
              addressId: { type: integer, minimum: 1, maximum: 2147483647, x-label: order.address }
    responses:
      '200':
        description: The caller as sponsor, a free place under her, and the agreement.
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
                  allOf: [{ $ref: '../orders/schemas.yaml#/JoiningTerms' }]
                  required: [sponsorNo, place, memberNo, agreement]
                  properties:
                    sponsorNo: { $ref: '../common.yaml#/schemas/MemberNo' }
                    place: { $ref: '#/schemas/FreePlace' }
                    memberNo:
                      type: [string, 'null']
                      description: The number that the caller has reserved, if any.
                      examples: [M100042]
                    agreement: { $ref: '#/schemas/Agreement' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

reserveMemberNo:
  post:
    operationId: reserveMemberNo
    tags: [registration]
    summary: Reserve the number of the next member whom the caller registers
    x-permission: member.register
    responses:
      '200':
        description: The number. It is the same until she has used it.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/NewMemberNo' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

suggestPlace:
  post:
    operationId: suggestPlace
    tags: [registration]
    summary: Check a sponsor, and suggest a free place under her
    x-permission: member.register
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [sponsorNo]
            properties:
              sponsorNo: { $ref: '#/schemas/SponsorNo' }
    responses:
      '200':
        description: The outer edge of the left or right area, whichever is shorter.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/FreePlace' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

findOuterPlace:
  post:
    operationId: findOuterPlace
    tags: [registration]
    summary: The free place at the outer edge of one of a sponsor's areas
    x-permission: member.register
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [sponsorNo, area]
            properties:
              sponsorNo: { $ref: '#/schemas/SponsorNo' }
              area: { $ref: '#/schemas/Area' }
    responses:
      '200':
        description: The place.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/FreePlace' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

checkPlacement:
  post:
    operationId: checkPlacement
    tags: [registration]
    summary: Check a placement, and a position under it
    x-permission: member.register
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [sponsorNo, parentNo]
            properties:
              sponsorNo: { $ref: '#/schemas/SponsorNo' }
              parentNo: { $ref: '#/schemas/ParentNo' }
              position: { $ref: '../common.yaml#/schemas/Position' }
    responses:
      '200':
        description: A registration there would be accepted now.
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
                  required: [parentName]
                  properties:
                    parentName: { type: string, examples: [Tan Wei Ling] }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

registerMember:
  post:
    operationId: registerMember
    tags: [registration]
    summary: Register a member
    description: >-
      The sponsor is the caller or in her team. The placement is the sponsor or in the sponsor's
      placement team. The bank account becomes her first collection account. With a paid `level`,
      the caller buys her package in the same transaction.
    x-permission: member.register
    x-terms: getRegistrationTerms
    x-review:
      - { label: identity.name, value: form.name }
      - { label: identity.idType, value: form.idType, dictionary: idType }
      - { label: identity.idNumber, value: form.idNumber }
      - { label: fields.phone, value: form.phone }
      - { label: fields.email, value: form.email }
      - { label: fields.sponsorNo, value: compact(form.sponsorNo) }
      - { label: fields.parentNo, value: compact(form.parentNo) }
      - { label: fields.position, value: form.position, dictionary: position }
      - label: registration.bank
        value: "join([form.bank.bankName, form.bank.accountNumber, form.bank.accountName], ' · ')"
      - label: registration.agreement
        value: form.agreed && !empty(form.agreementVersion)
        format: boolean
      - label: fields.level
        value: "(pick(terms.levels, 'id', form.level) ?? terms.levels[0]).name"
      - { label: package.goods, value: terms.quote.summary, hide: empty(terms.package.price) }
      - { label: order.address, value: terms.quote.shipTo, hide: empty(terms.package.price) }
      - label: order.freight
        value: terms.quote.freight
        format: points
        hide: empty(terms.package.price)
      - { label: order.payKind, value: form.payKind, dictionary: pointKind, hide: '!form.payKind' }
      - { label: order.pointsToPay, value: form.total, format: points, hide: '!form.payKind' }
    parameters:
      - { $ref: '../common.yaml#/parameters/IdempotencyKey' }
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            allOf: [{ $ref: '#/schemas/Newcomer' }]
            required: [sponsorNo, parentNo, position, bank]
            properties:
              sponsorNo: { $ref: '#/schemas/SponsorNo' }
              parentNo: { $ref: '#/schemas/ParentNo' }
              position:
                $ref: '../common.yaml#/schemas/Position'
                x-messages: { required: registration.positionRequired }
              nickname: { $ref: 'schemas.yaml#/Nickname' }
              idAddress: { $ref: 'schemas.yaml#/IdAddress' }
              bank: { $ref: '../wallet/schemas.yaml#/FirstAccount', x-label: registration.bank }
              level:
                type: string
                description: By default the entry level, which needs none of the fields below.
                maxLength: 100
                x-rules:
                  - rule: includes(pluck(terms.levels, 'id'), value)
                    message: package.unknownLevel
              goods:
                allOf: [{ $ref: '../orders/schemas.yaml#/PackageGoods' }]
                x-hide: empty(terms.package.price)
                x-required: 'true'
              addressId:
                allOf: [{ $ref: '../orders/schemas.yaml#/AddressId' }]
                x-hide: empty(terms.package.price)
                x-required: 'true'
              total:
                allOf: [{ $ref: '../orders/schemas.yaml#/SeenTotal' }]
                x-hide: empty(terms.package.price)
                x-required: 'true'
              payKind:
                allOf: [{ $ref: '../orders/schemas.yaml#/JoiningPayKind' }]
                x-hide: empty(terms.package.price)
                x-required: 'true'
                x-messages: { required: order.payKindRequired }
                x-rules:
                  - rule: includes(pluck(terms.payKinds, 'id'), value)
                    message: package.onlyCenters
                  - rule: terms.quote.total <= terms.balances[value]
                    message: package.cannotPay
                    values: { kind: value }
              transactionPassword:
                allOf: [{ $ref: '../common.yaml#/schemas/TransactionPassword' }]
                x-hide: empty(terms.package.price)
                x-required: 'true'
    responses:
      '200':
        description: Her number.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/NewMemberNo' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

listRegistrations:
  post:
    operationId: listRegistrations
    tags: [registration]
    summary: The members whom the caller registered or invited
    x-permission: registration.read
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
              prop: { type: string, enum: [joinedAt] }
              search:
                type: string
                description: A member number, or a part of a name.
                maxLength: 100
              from: { $ref: '../common.yaml#/schemas/From' }
              to: { $ref: '../common.yaml#/schemas/To' }
    responses:
      '200':
        description: One page of them, newest first.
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
                    rows: { type: array, items: { $ref: '#/schemas/Registration' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getMembership:
  post:
    operationId: getMembership
    tags: [registration]
    summary: A member of the caller's team
    x-permission: registration.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo]
            properties:
              memberNo: { $ref: 'schemas.yaml#/TypedMemberNo' }
    responses:
      '200':
        description: Her phone is masked, and a sponsor or placement outside the team is left out.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'account.yaml#/schemas/Membership' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

validateMember:
  post:
    operationId: validateMember
    tags: [registration]
    summary: Whether a number of the caller's team can be a sponsor or a placement
    x-permission: registration.read
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo]
            properties:
              memberNo: { $ref: 'schemas.yaml#/TypedMemberNo' }
    responses:
      '200':
        description: The member. A number outside the team is refused like one that does not exist.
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
                  required: [memberNo, name, levelName, canSponsor, freePositions]
                  properties:
                    memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
                    name: { type: string, examples: [Tan Wei Ling], x-label: identity.name }
                    levelName: { type: string, examples: [Gold] }
                    canSponsor:
                      {
                        type: boolean,
                        description: She is not frozen.,
                        x-label: registration.canSponsor,
                      }
                    freePositions:
                      type: array
                      items: { $ref: '../common.yaml#/schemas/Position' }
                      x-label: registration.freePositions
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  SponsorNo:
    $ref: 'schemas.yaml#/TypedMemberNo'
    x-messages: { required: registration.sponsorRequired }
  ParentNo:
    $ref: 'schemas.yaml#/TypedMemberNo'
    x-messages: { required: registration.placementRequired }
  Area:
    $ref: '../common.yaml#/schemas/Position'
    x-label: registration.area
  FreePlace:
    type: object
    required: [sponsorName, area, parentNo, position]
    properties:
      sponsorName: { type: string, examples: [Nur Aisyah Rahman] }
      area: { $ref: '#/schemas/Area' }
      parentNo: { $ref: '../common.yaml#/schemas/MemberNo' }
      position: { $ref: '../common.yaml#/schemas/Position' }
  Agreement:
    type: object
    required: [version, text]
    properties:
      version: { type: integer, examples: [1] }
      text: { type: string, format: markdown, examples: [Joining is free.] }
  NewMemberNo:
    type: object
    required: [memberNo]
    properties:
      memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
  Newcomer:
    type: object
    description: What every way of joining asks for. The terms hold the `agreement`.
    required:
      - name
      - idType
      - idNumber
      - phone
      - email
      - newPassword
      - newPasswordAgain
      - newTransactionPassword
      - newTransactionPasswordAgain
      - agreed
      - agreementVersion
    properties:
      name: { $ref: 'schemas.yaml#/PersonName' }
      idType: { $ref: 'schemas.yaml#/IdType' }
      idNumber: { $ref: 'schemas.yaml#/IdNumber' }
      phone: { $ref: 'schemas.yaml#/Phone' }
      email: { $ref: 'schemas.yaml#/Email' }
      state: { $ref: '../shop/places.yaml#/State' }
      postcode: { $ref: 'schemas.yaml#/Postcode' }
      newPassword:
        { $ref: '../auth/schemas.yaml#/schemas/NewPassword', x-label: registration.password }
      newPasswordAgain:
        type: string
        format: password
        writeOnly: true
        maxLength: 200
        examples: [Orchid-in-May-7]
        x-label: registration.passwordAgain
        x-messages: { required: registration.passwordAgainRequired }
        x-rules:
          - { rule: value == parent.newPassword, message: auth.passwordsDiffer }
      newTransactionPassword:
        $ref: '../auth/schemas.yaml#/schemas/NewTransactionPassword'
        x-label: registration.transactionPassword
      newTransactionPasswordAgain:
        type: string
        format: password
        writeOnly: true
        maxLength: 200
        examples: ['582047']
        x-label: registration.transactionPasswordAgain
        x-messages: { required: registration.transactionPasswordAgainRequired }
        x-rules:
          - rule: value == parent.newTransactionPassword
            message: auth.transactionPasswordsDiffer
      agreed:
        type: boolean
        examples: [true]
        x-label: registration.agreed
        x-messages: { required: registration.agreementRequired }
        x-rules:
          - { rule: value, message: registration.agreementRequired }
          - rule: (parent.agreementVersion ?? terms.agreement.version) == terms.agreement.version
            message: errors.agreementChanged
      agreementVersion:
        type: integer
        description: The version of the agreement that she read.
        examples: [1]
        x-label: account.agreementVersion
  Registration:
    type: object
    required: [memberNo, name, phone, levelName, sponsorNo, position, isInvited, joinedAt]
    properties:
      memberNo: { $ref: '../common.yaml#/schemas/MemberNo' }
      name: { type: string, examples: [Tan Wei Ling], x-label: identity.name }
      phone: { type: [string, 'null'], examples: ['012-*** *789'] }
      levelName: { type: string, examples: [Gold] }
      sponsorNo: { $ref: '../common.yaml#/schemas/MemberNo' }
      position: { $ref: '../common.yaml#/schemas/Position' }
      isInvited: { type: boolean, x-label: registration.isInvited }
      joinedAt: { $ref: '../common.yaml#/schemas/Instant' }
