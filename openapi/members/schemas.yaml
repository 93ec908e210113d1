# What people type about themselves. Dashes, spaces, lower case and full-width characters are
# accepted wherever a rule says `compact`. Imports are judged by these same rules.

TypedMemberNo:
  type: string
  description: A member number, however it is typed.
  maxLength: 100
  pattern: '\S'
  examples: [M100001]
  x-messages: { required: identity.memberNoRequired }

PersonName:
  type: string
  maxLength: 100
  # One visible line, with nothing that turns text around.
  pattern: '^(?=.*[\p{L}\p{N}])[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]*$'
  examples: [Nur Aisyah Rahman]
  x-label: identity.name
  x-messages: { required: identity.nameRequired, pattern: identity.nameInvalid }

Nickname:
  type: [string, 'null']
  maxLength: 40
  pattern: '^[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]*$'
  examples: [Aisyah]
  x-label: identity.nickname
  x-messages: { pattern: identity.nameInvalid }

Phone:
  type: string
  description: A Malaysian mobile number, with or without its leading zero or country code.
  minLength: 1
  maxLength: 40
  examples: [012-345 6789]
  x-label: fields.phone
  x-messages: { required: identity.phoneRequired }
  x-rules:
    - rule: >-
        matches(compact(value), '^([+]?60|0060)?0?1(1[0-9]{8}|[589][0-9]{7,8}|[02-467][0-9]{7})$')
      message: errors.invalidPhone

Email:
  type: string
  format: email
  maxLength: 254
  examples: [aisyah@example.com]
  x-label: fields.email
  x-messages: { required: identity.emailRequired, format: identity.emailInvalid }

Postcode:
  type: string
  maxLength: 20
  pattern: '\S'
  examples: ['47301']
  x-label: identity.postcode
  x-messages: { required: identity.postcodeRequired }
  x-rules:
    - { rule: "matches(compact(value), '^[0-9]{5}$')", message: identity.postcodeInvalid }

IdType:
  type: string
  description: A company number sets the company flag.
  enum: [myKad, passport, company]
  x-label: identity.idType
  x-dictionary: idType
  x-messages: { required: identity.idTypeRequired }

IdNumber:
  type: string
  description: A number of the `idType` that stands beside it.
  minLength: 1
  maxLength: 40
  examples: [900101-14-5678]
  x-label: identity.idNumber
  x-messages: { required: identity.idNumberRequired }
  x-rules:
    # A MyKad is YYMMDD-PB-####, and has no checksum.
    - rule: parent.idType != 'myKad' || matches(compact(value), '^[0-9]{12}$')
      message: identity.myKadLength
    # Days 1 to 28, days 29 and 30, day 31, a leap day. The century is not written, so 00 has one.
    - rule: >-
        parent.idType != 'myKad'
        || matches(compact(value), '^..(0[1-9]|1[0-2])(0[1-9]|1[0-9]|2[0-8])')
        || matches(compact(value), '^..(0[13-9]|1[0-2])(29|30)')
        || matches(compact(value), '^..(0[13578]|1[02])31')
        || matches(compact(value), '^([02468][048]|[13579][26])0229')
      message: identity.myKadDate
    # The places are 01-16, 21-68, 71-72, 74-79, 82-93 and 98-99.
    - rule: >-
        parent.idType != 'myKad'
        || !matches(compact(value), '^.{6}(00|1[7-9]|20|69|7[03]|8[01]|9[4-7])')
      message: identity.myKadPlace
    - rule: parent.idType != 'passport' || matches(compact(value), '^(?=.*[0-9])[A-Z0-9]{5,11}$')
      message: identity.passportInvalid
    # Twelve digits since 2019. Before that, a number with a check letter, and a prefix for a business.
    - rule: >-
        parent.idType != 'company'
        || matches(compact(value), '^((19|20)[0-9]{10}|[A-Z]{0,3}[0-9]{3,9}[A-Z]{1,3})$')
      message: identity.companyNumberInvalid

IdAddress:
  type: [string, 'null']
  description: The address on the document.
  maxLength: 200
  examples: ['12, Jalan SS 2/24, Petaling Jaya']
  x-label: identity.idAddress
