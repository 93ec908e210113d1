getInvitations:
  post:
    operationId: getInvitations
    tags: [invitations]
    summary: The caller's invite codes and links
    x-permission: member.register
    x-effect: read
    responses:
      '200':
        description: One for each area. The third is null until that area opens.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Invitations' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

renewInvitations:
  post:
    operationId: renewInvitations
    tags: [invitations]
    summary: Replace the caller's invite codes
    x-permission: member.register
    responses:
      '200':
        description: The new ones. The old ones no longer work.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Invitations' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

checkInvitation:
  post:
    operationId: checkInvitation
    tags: [invitations]
    summary: Whose an invite code is
    security: []
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [inviteCode]
            properties:
              inviteCode: { $ref: '#/schemas/InviteCode' }
    responses:
      '200':
        description: It can be used.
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
                  required: [inviterName]
                  properties:
                    inviterName:
                      { type: string, description: Masked., examples: ['N** A***** R*****'] }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getSignUpTerms:
  post:
    operationId: getSignUpTerms
    tags: [invitations]
    summary: The agreement that a visitor accepts by signing up
    security: []
    x-effect: read
    responses:
      '200':
        description: The agreement, in the caller's language.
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
                  required: [agreement]
                  properties:
                    agreement: { $ref: 'registration.yaml#/schemas/Agreement' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

signUp:
  post:
    operationId: signUp
    tags: [invitations]
    summary: Join with an invite code
    description: >-
      She joins at the entry level, at the outer edge of the area that the invitation names. The
      `code` is the one sent to her phone for the purpose `register`.
    security: []
    x-terms: getSignUpTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            allOf: [{ $ref: 'registration.yaml#/schemas/Newcomer' }]
            required: [inviteCode, code]
            properties:
              inviteCode: { $ref: '#/schemas/InviteCode' }
              code: { $ref: '../auth/schemas.yaml#/schemas/Code' }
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
                data: { $ref: 'registration.yaml#/schemas/NewMemberNo' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  InviteCode:
    type: string
    description: Case, dashes and character width do not matter.
    maxLength: 60
    pattern: '\S'
    examples: [7C1E-94B0-3DA8-52F6]
    x-label: invitation.code
    x-messages: { required: invitation.codeRequired }
  Invitation:
    type: object
    required: [code, link]
    properties:
      code: { type: string, examples: [7C1E-94B0-3DA8-52F6], x-label: invitation.code }
      link:
        type: string
        examples: ['https://example.com/user_register?inviteCode=7C1E-94B0-3DA8-52F6']
        x-label: invitation.link
  Invitations:
    type: object
    required: [left, right, third]
    properties:
      left: { $ref: '#/schemas/Invitation' }
      right: { $ref: '#/schemas/Invitation' }
      third: { oneOf: [{ $ref: '#/schemas/Invitation' }, { type: 'null' }] }
