addFirstMember:
  post:
    operationId: addFirstMember
    tags: [people]
    summary: Create the member at the top of both trees
    x-permission: admin.member.edit
    x-terms: getMemberTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name, phone, email, idType, idNumber, level]
            properties:
              name: { $ref: '../members/schemas.yaml#/PersonName' }
              phone: { $ref: '../members/schemas.yaml#/Phone' }
              email: { $ref: '../members/schemas.yaml#/Email' }
              idType: { $ref: '../members/schemas.yaml#/IdType' }
              idNumber: { $ref: '../members/schemas.yaml#/IdNumber' }
              level: { $ref: 'schemas.yaml#/OfferedLevel' }
            x-rules:
              - { rule: '!terms.hasMembers', message: errors.firstMemberExists }
    responses:
      '200':
        description: Her number and her first passwords, which are never shown again.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/HandedPassword' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

editMember:
  post:
    operationId: editMember
    tags: [people]
    summary: Correct a member's name and identity
    description: What is left out stays as it is.
    x-permission: admin.member.edit
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo, name]
            properties:
              memberNo: { $ref: '../members/schemas.yaml#/TypedMemberNo' }
              name: { $ref: '../members/schemas.yaml#/PersonName' }
              nickname: { $ref: '../members/schemas.yaml#/Nickname' }
              idType:
                { $ref: '../members/schemas.yaml#/IdType', x-required: '!empty(form.idNumber)' }
              idNumber:
                { $ref: '../members/schemas.yaml#/IdNumber', x-required: '!empty(form.idType)' }
              idAddress: { $ref: '../members/schemas.yaml#/IdAddress' }
              state: { $ref: '../shop/places.yaml#/State' }
              postcode: { $ref: '../members/schemas.yaml#/Postcode' }
              isCompany: { type: boolean, x-label: account.isCompany }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

setMemberLevel:
  post:
    operationId: setMemberLevel
    tags: [people]
    summary: Change a member's level
    description: It counts for the awards from today, with no package.
    x-permission: admin.member.standing
    x-terms: getMemberTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo, level, reason]
            properties:
              memberNo: { $ref: '../members/schemas.yaml#/TypedMemberNo' }
              level: { $ref: 'schemas.yaml#/OfferedLevel' }
              reason: { $ref: 'schemas.yaml#/Reason' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

setMemberStatus:
  post:
    operationId: setMemberStatus
    tags: [people]
    summary: Freeze a member, or make her active again
    description: A frozen member is signed out, cannot sign in, and earns nothing.
    x-permission: admin.member.standing
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo, status, reason]
            properties:
              memberNo: { $ref: '../members/schemas.yaml#/TypedMemberNo' }
              status: { $ref: 'schemas.yaml#/MemberStatus' }
              reason: { $ref: 'schemas.yaml#/Reason' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

moveMember:
  post:
    operationId: moveMember
    tags: [people]
    summary: Move a member to another place
    description: Her sponsor stays, and the new place is in that sponsor's placement team.
    x-permission: admin.member.standing
    x-terms: getMemberRecord
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo, parentNo, position, reason]
            properties:
              memberNo: { $ref: '../members/schemas.yaml#/TypedMemberNo' }
              parentNo: { $ref: '../members/schemas.yaml#/TypedMemberNo' }
              position: { $ref: '../common.yaml#/schemas/Position' }
              reason: { $ref: 'schemas.yaml#/Reason' }
            x-rules:
              - { rule: terms.parentNo != null, message: people.move.isFirst }
              - { rule: '!terms.hasPlaced', message: errors.hasPlaced }
              - { rule: '!terms.hasCountedOrder', message: errors.hasCountedOrder }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

setMemberContact:
  post:
    operationId: setMemberContact
    tags: [people]
    summary: Change where a member's codes go
    description: An email that is left out stays. Codes that she was sent before stop working.
    x-permission: admin.member.access
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo, phone, reason]
            properties:
              memberNo: { $ref: '../members/schemas.yaml#/TypedMemberNo' }
              phone: { $ref: '../members/schemas.yaml#/Phone' }
              email: { $ref: '../members/schemas.yaml#/Email' }
              reason: { $ref: 'schemas.yaml#/Reason' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

resetMemberPassword:
  post:
    operationId: resetMemberPassword
    tags: [people]
    summary: Give a member a new password
    x-permission: admin.member.access
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [memberNo, which, reason]
            properties:
              memberNo: { $ref: '../members/schemas.yaml#/TypedMemberNo' }
              which:
                type: string
                enum: [password, transactionPassword]
                x-dictionary: resettable
                x-label: people.reset.which
              reason: { $ref: 'schemas.yaml#/Reason' }
    responses:
      '200':
        description: The password, which is never shown again. Her sessions have ended, and she gets a notice.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/HandedPassword' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
