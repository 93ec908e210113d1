listStaff:
  post:
    operationId: listStaff
    tags: [staff]
    summary: The staff accounts
    x-permission: admin.staff.manage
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
              prop: { type: string, enum: [createdAt] }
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
                    rows: { type: array, items: { $ref: '#/schemas/StaffAccount' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

getStaffTerms:
  post:
    operationId: getStaffTerms
    tags: [staff]
    summary: The roles and permissions that the caller may hand out
    x-permission: admin.staff.manage
    x-effect: read
    responses:
      '200':
        description: Those of which she holds every part herself.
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
                  required: [roles, permissions]
                  properties:
                    roles: { type: array, items: { $ref: '#/schemas/Choice' } }
                    permissions: { type: array, items: { $ref: '#/schemas/Choice' } }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

addStaff:
  post:
    operationId: addStaff
    tags: [staff]
    summary: Create a staff account
    x-permission: admin.staff.manage
    x-terms: getStaffTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [account, name, role]
            properties:
              account:
                type: string
                maxLength: 40
                examples: [siti.finance]
                pattern: '^(?![Mm][0-9]+$)[A-Za-z][A-Za-z0-9._-]{2,}$'
                x-messages: { pattern: staff.accountInvalid }
              name: { $ref: '../members/schemas.yaml#/PersonName', x-label: fields.name }
              role: { $ref: '#/schemas/OfferedRole' }
              email: { $ref: '../members/schemas.yaml#/Email' }
    responses:
      '200':
        description: Her first password, which is never shown again.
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

updateStaff:
  post:
    operationId: updateStaff
    tags: [staff]
    summary: Change, disable or enable a staff account
    description: Not the caller's own, nor one that holds a permission that she lacks.
    x-permission: admin.staff.manage
    x-terms: getStaffTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [id, name, role, enabled]
            properties:
              id: { $ref: '../common.yaml#/schemas/Id' }
              name: { $ref: '../members/schemas.yaml#/PersonName', x-label: fields.name }
              role: { $ref: '#/schemas/OfferedRole' }
              enabled: { type: boolean }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

resetStaffPassword:
  post:
    operationId: resetStaffPassword
    tags: [staff]
    summary: Give a staff account a new password
    x-permission: admin.staff.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/ById'
    responses:
      '200':
        description: The password, which is never shown again. Her sessions have ended.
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

resetStaffSecondFactor:
  post:
    operationId: resetStaffSecondFactor
    tags: [staff]
    summary: Clear a staff account's second factor, and give it a new password to enrol with
    x-permission: admin.staff.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '../common.yaml#/schemas/ById'
    responses:
      '200':
        description: The password, which is never shown again and enrols for three days. Her sessions have ended.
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

listRoles:
  post:
    operationId: listRoles
    tags: [staff]
    summary: The roles
    x-permission: admin.staff.manage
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
              prop: { type: string, enum: [holders] }
    responses:
      '200':
        description: One page of roles.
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
                    rows: { type: array, items: { $ref: '#/schemas/Role' } }
                    total: { $ref: '../common.yaml#/schemas/Total' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

addRole:
  post:
    operationId: addRole
    tags: [staff]
    summary: Create a role
    x-permission: admin.staff.manage
    x-terms: getStaffTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '#/schemas/RoleForm'
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

updateRole:
  post:
    operationId: updateRole
    tags: [staff]
    summary: Replace a role's permissions
    description: It applies to its holders at once. Nobody changes her own role.
    x-permission: admin.staff.manage
    x-terms: getStaffTerms
    requestBody:
      required: true
      content:
        application/json:
          schema:
            $ref: '#/schemas/RoleForm'
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

deleteRole:
  post:
    operationId: deleteRole
    tags: [staff]
    summary: Delete a role that nobody has
    x-permission: admin.staff.manage
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [name]
            properties:
              name: { $ref: '#/schemas/RoleName' }
    responses:
      '200': { $ref: '../common.yaml#/responses/Done' }
      4XX: { $ref: '../common.yaml#/responses/Refusal' }
      default: { $ref: '../common.yaml#/responses/Refusal' }

schemas:
  Choice:
    type: object
    required: [id, name]
    properties:
      id: { type: string }
      name: { type: string }
  RoleName:
    type: string
    maxLength: 40
    pattern: '^[\p{L}\p{N}]([^\p{C}\p{Zl}\p{Zp}]*\S)?$'
    examples: [Finance]
    x-label: staff.roleName
    x-messages: { pattern: staff.roleNameInvalid }
  OfferedRole:
    type: string
    maxLength: 40
    x-label: fields.role
    x-rules:
      - { rule: "includes(pluck(terms.roles, 'id'), value)", message: errors.beyondOwnPermissions }
  RoleForm:
    type: object
    additionalProperties: false
    required: [name, permissions]
    properties:
      name: { $ref: '#/schemas/RoleName' }
      permissions:
        type: array
        minItems: 1
        maxItems: 500
        uniqueItems: true
        x-label: staff.permissions
        items:
          type: string
          maxLength: 100
          x-rules:
            - rule: includes(pluck(terms.permissions, 'id'), value)
              message: errors.beyondOwnPermissions
  Role:
    type: object
    required: [name, label, permissions, permissionNames, holders, isBuiltIn, canChange]
    properties:
      name: { type: string }
      label: { type: string, x-label: fields.role, examples: [Finance] }
      permissions: { type: array, items: { type: string }, description: Its `admin.` permissions. }
      permissionNames: { type: array, items: { type: string }, x-label: staff.permissions }
      holders: { type: integer, x-label: staff.holders }
      isBuiltIn: { type: boolean, x-label: staff.builtIn }
      canChange: { type: boolean, description: Whether the caller may change it. }
  StaffAccount:
    type: object
    required:
      [id, account, name, role, roleName, email, enabled, hasSecondFactor, canChange, createdAt]
    properties:
      id: { $ref: '../common.yaml#/schemas/Id' }
      account: { type: string, examples: [siti.finance] }
      name: { type: string, examples: [Siti Hajar] }
      role: { type: string }
      roleName: { type: string, x-label: fields.role, examples: [Finance] }
      email: { type: [string, 'null'], x-label: fields.email }
      enabled: { type: boolean }
      hasSecondFactor: { type: boolean, x-label: staff.secondFactor }
      canChange: { type: boolean, description: Whether the caller may change it. }
      createdAt: { $ref: '../common.yaml#/schemas/Instant' }
