getCompany:
  post:
    operationId: getCompany
    tags: [company]
    summary: The company's settings
    x-permission: admin.company.manage
    x-effect: read
    responses:
      '200':
        description: The settings.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Company' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveCompany:
  post:
    operationId: saveCompany
    tags: [company]
    summary: Replace the company's settings
    description: An order keeps the refund window that it was paid with, whatever becomes of the holidays.
    x-permission: admin.company.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '#/schemas/Company'
    responses:
      '200':
        description: The settings as they were stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/Company' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getAgreement:
  post:
    operationId: getAgreement
    tags: [company]
    summary: The members' agreement in each language
    x-permission: admin.company.manage
    x-effect: read
    responses:
      '200':
        description: The texts that a new member accepts today.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/AgreementTexts' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

saveAgreement:
  post:
    operationId: saveAgreement
    tags: [company]
    summary: Publish a new version of the agreement
    x-permission: admin.company.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '#/schemas/AgreementTexts'
    responses:
      '200':
        description: The version now in force. Unchanged texts make no new one.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/AgreementTexts' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  Company:
    type: object
    additionalProperties: false
    required: [name, holidays]
    properties:
      name:
        {
          type: string,
          maxLength: 100,
          pattern: '\S',
          x-label: company.name,
          examples: [Rattan Living],
        }
      logo:
        type: [string, 'null']
        format: image
        maxLength: 200
        description: A picture of the media library.
        x-label: company.logo
      publicUrl:
        type: [string, 'null']
        maxLength: 200
        pattern: '^https?://[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?(:[0-9]{1,5})?(/[A-Za-z0-9._~-]+)*/?$'
        examples: ['https://members.example.com']
        x-label: company.publicUrl
        x-messages: { pattern: company.publicUrlInvalid }
      bankName:
        type: [string, 'null']
        maxLength: 100
        examples: [Maybank]
        x-label: fields.bankName
        x-required: '!empty(form.bankAccountNumber)'
      bankAccountName:
        type: [string, 'null']
        maxLength: 100
        examples: [Rattan Living Sdn Bhd]
        x-label: fields.accountName
        x-required: '!empty(form.bankAccountNumber)'
      bankAccountNumber:
        type: [string, 'null']
        maxLength: 40
        examples: ['514000123456']
        x-label: fields.accountNumber
        x-required: '!empty(form.bankName)'
        x-rules:
          - rule: "empty(value) || matches(compact(value), '^[0-9]{5,20}$')"
            message: company.accountNumberInvalid
      holidays:
        type: array
        maxItems: 500
        description: Days that do not count toward a refund window.
        x-label: company.holidays
        items:
          {
            type: string,
            format: date,
            pattern: '^2',
            x-label: company.holiday,
            examples: ['2026-08-31'],
          }

  AgreementTexts:
    type: object
    additionalProperties: false
    required: [version, text]
    properties:
      version:
        type: integer
        minimum: 1
        description: When saving, the version that was edited.
        x-label: company.agreementVersion
        examples: [1]
      text:
        type: object
        additionalProperties: false
        required: [zh-cn, zh-tw, en, ja]
        x-label: company.agreement
        properties:
          zh-cn: { $ref: '#/schemas/AgreementText', x-label: languages.zhCn }
          zh-tw: { $ref: '#/schemas/AgreementText', x-label: languages.zhTw }
          en: { $ref: '#/schemas/AgreementText', x-label: languages.en }
          ja: { $ref: '#/schemas/AgreementText', x-label: languages.ja }
  AgreementText: { type: string, format: markdown, maxLength: 50000, pattern: '\S' }
