listCollectionAccounts:
  post:
    operationId: listCollectionAccounts
    tags: [collectionAccounts]
    summary: The caller's collection accounts
    x-permission: collectionAccount.manage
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
              prop: { type: string, enum: [createdAt, bankName] }
    responses:
      '200':
        description: One page of accounts, newest first.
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
                    rows: { type: array, items: { $ref: 'schemas.yaml#/CollectionAccount' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getCollectionAccountTerms:
  post:
    operationId: getCollectionAccountTerms
    tags: [collectionAccounts]
    summary: The terms of adding an account
    x-permission: collectionAccount.manage
    x-effect: read
    responses:
      '200':
        description: How many accounts the caller has and may have, her name as a suggestion, and the banks and e-wallets to choose from.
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
                  required: [count, limit, accountName, banks, eWallets]
                  properties:
                    count: { type: integer, examples: [1] }
                    limit: { type: integer, examples: [10] }
                    banks: { type: array, items: { $ref: '../system.yaml#/schemas/Option' } }
                    eWallets: { type: array, items: { $ref: '../system.yaml#/schemas/Option' } }
                    accountName: { $ref: 'schemas.yaml#/AccountName' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

addCollectionAccount:
  post:
    operationId: addCollectionAccount
    tags: [collectionAccounts]
    summary: Add a collection account
    x-permission: collectionAccount.manage
    x-terms: getCollectionAccountTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [paymentMethod, bankName, accountNumber, accountName, transactionPassword]
            properties:
              paymentMethod: { $ref: 'schemas.yaml#/PaymentMethod' }
              bankName: { $ref: 'schemas.yaml#/BankName' }
              bankType: { $ref: 'schemas.yaml#/BankType' }
              branch: { $ref: 'schemas.yaml#/Branch' }
              accountNumber: { $ref: 'schemas.yaml#/AccountNumber' }
              accountName: { $ref: 'schemas.yaml#/AccountName' }
              cardPhoto: { $ref: 'schemas.yaml#/CardPhoto' }
              enabled: { $ref: 'schemas.yaml#/Enabled' }
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
            x-rules:
              - rule: terms.count < terms.limit
                message: collectionAccount.tooMany
                values: { limit: terms.limit }
    responses:
      '200':
        description: The account as it was stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/CollectionAccount' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getCollectionAccount:
  post:
    operationId: getCollectionAccount
    tags: [collectionAccounts]
    summary: One of the caller's collection accounts
    x-permission: collectionAccount.manage
    x-effect: read
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/ById'
    responses:
      '200':
        description: The account.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/CollectionAccount' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

updateCollectionAccount:
  post:
    operationId: updateCollectionAccount
    tags: [collectionAccounts]
    summary: Replace a collection account's details
    description: Withdrawals already applied for keep the details that they were made with.
    x-permission: collectionAccount.manage
    x-terms: getCollectionAccountTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, paymentMethod, bankName, accountNumber, accountName, transactionPassword]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              paymentMethod: { $ref: 'schemas.yaml#/PaymentMethod' }
              bankName: { $ref: 'schemas.yaml#/BankName' }
              bankType: { $ref: 'schemas.yaml#/BankType' }
              branch: { $ref: 'schemas.yaml#/Branch' }
              accountNumber: { $ref: 'schemas.yaml#/AccountNumber' }
              accountName: { $ref: 'schemas.yaml#/AccountName' }
              cardPhoto: { $ref: 'schemas.yaml#/CardPhoto' }
              enabled: { $ref: 'schemas.yaml#/Enabled' }
              transactionPassword: { $ref: '../common.yaml#/schemas/TransactionPassword' }
    responses:
      '200':
        description: The account as it was stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: 'schemas.yaml#/CollectionAccount' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteCollectionAccount:
  post:
    operationId: deleteCollectionAccount
    tags: [collectionAccounts]
    summary: Delete a collection account
    x-permission: collectionAccount.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/ById'
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }
