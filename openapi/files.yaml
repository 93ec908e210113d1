uploadImage:
  post:
    operationId: uploadImage
    tags: [files]
    summary: Upload a picture
    description: JPEG, PNG, GIF, WebP or AVIF, of at most 10 MB and 50 megapixels.
    x-permission: common.file
    x-slow: true
    parameters:
      - name: folder
        in: query
        description: By default `private`. Any other is public, and needs `admin.media.manage`.
        schema: { $ref: '#/schemas/FileFolder' }
    requestBody:
      required: true
      content:
        multipart/form-data:
          schema: { $ref: '#/schemas/FileUpload' }
    responses:
      '200':
        description: The file as it was stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/StoredFile' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

uploadFile:
  post:
    operationId: uploadFile
    tags: [files]
    summary: Upload an attachment
    description: A document, a picture, a video or plain text, of at most 20 MB.
    x-permission: common.file
    x-slow: true
    parameters:
      - name: folder
        in: query
        description: By default `private`. Any other is public, and needs `admin.media.manage`.
        schema: { $ref: '#/schemas/FileFolder' }
    requestBody:
      required: true
      content:
        multipart/form-data:
          schema: { $ref: '#/schemas/FileUpload' }
    responses:
      '200':
        description: The file as it was stored.
        content:
          application/json:
            schema:
              type: object
              required: [code, message, data]
              properties:
                code: { type: integer, const: 1 }
                message: { type: string }
                data: { $ref: '#/schemas/StoredFile' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getFileFolders:
  get:
    operationId: getFileFolders
    tags: [files]
    summary: The folders that the caller keeps
    x-permission: common.file
    responses:
      '200':
        description: Her private folder, after the library's if she keeps that.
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
                  required: [folders]
                  properties:
                    folders: { type: array, items: { $ref: '#/schemas/FolderTotal' } }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

listFiles:
  get:
    operationId: listFiles
    tags: [files]
    summary: The files that the caller keeps
    x-permission: common.file
    parameters:
      - { name: page, in: query, schema: { $ref: 'common.yaml#/schemas/Page' } }
      - { name: pageSize, in: query, schema: { $ref: 'common.yaml#/schemas/PageSize' } }
      - { name: order, in: query, schema: { $ref: 'common.yaml#/schemas/Order' } }
      - { name: prop, in: query, schema: { type: string, enum: [createdAt, name, size] } }
      - { name: folder, in: query, schema: { $ref: '#/schemas/FileFolder' } }
      - name: search
        in: query
        description: Part of a name.
        schema: { type: string, maxLength: 100, x-label: files.name }
    responses:
      '200':
        description: One page of files, newest first. Nobody else's private files are ever listed.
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
                    rows: { type: array, items: { $ref: '#/schemas/StoredFile' } }
                    total: { $ref: 'common.yaml#/schemas/Total' }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

deleteFiles:
  post:
    operationId: deleteFiles
    tags: [files]
    summary: Delete files
    x-permission: common.file
    requestBody:
      required: true
      content:
        application/json:
          schema:
            type: object
            additionalProperties: false
            required: [ids]
            properties:
              ids:
                type: array
                minItems: 1
                maxItems: 200
                items: { $ref: 'common.yaml#/schemas/Id' }
    responses:
      '200':
        description: All were deleted. If one cannot be, none is.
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
                  required: [deleted]
                  properties:
                    deleted: { type: integer, minimum: 1 }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getPrivateFile:
  get:
    operationId: getPrivateFile
    tags: [files]
    summary: A private file
    description: For its owner, and for those who hold `admin.file.read`.
    x-permission: common.file
    x-slow: true
    parameters:
      - {
          name: key,
          in: path,
          required: true,
          schema: { type: string, maxLength: 100, x-label: files.key },
        }
    responses:
      '200':
        description: The file, with its own media type.
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      '206':
        description: The part that a `Range` header asked for.
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

getPublicFile:
  get:
    operationId: getPublicFile
    tags: [files]
    summary: A file of the media library
    security: []
    x-slow: true
    parameters:
      - {
          name: key,
          in: path,
          required: true,
          schema: { type: string, maxLength: 100, x-label: files.key },
        }
    responses:
      '200':
        description: The file, with its own media type.
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      '206':
        description: The part that a `Range` header asked for.
        content:
          application/octet-stream:
            schema: { type: string, format: binary }
      4XX: { $ref: 'common.yaml#/responses/Refusal' }
      default: { $ref: 'common.yaml#/responses/Refusal' }

schemas:
  FileFolder:
    type: string
    enum: [products, bulletins, company, general, private]
    x-dictionary: fileFolder
    x-label: files.folder
  FileUpload:
    type: object
    additionalProperties: false
    required: [file]
    properties:
      file: { type: string, format: binary, x-label: files.file }
  StoredFile:
    type: object
    required: [id, key, url, folder, name, mediaType, size, width, height, createdAt]
    properties:
      id: { $ref: 'common.yaml#/schemas/Id' }
      key: { type: string, description: The end of its URL., x-label: files.key }
      url: { type: string, x-label: files.url, examples: [/file/public/kQ3v8Zr1mTn5] }
      folder: { $ref: '#/schemas/FileFolder' }
      name: { type: string, x-label: files.name, examples: [coffee.png] }
      mediaType: { type: string, x-label: files.mediaType, examples: [image/png] }
      size: { type: integer, minimum: 1, description: In bytes., x-label: files.size }
      width: { type: [integer, 'null'], description: Only a picture has one., x-label: files.width }
      height: { type: [integer, 'null'], x-label: files.height }
      createdAt: { $ref: 'common.yaml#/schemas/Instant' }
  FolderTotal:
    type: object
    required: [value, label, count, size]
    properties:
      value: { $ref: '#/schemas/FileFolder' }
      label: { type: string, description: In the caller's language., x-label: files.folder }
      count: { type: integer, minimum: 0, x-label: files.count }
      size: { type: integer, minimum: 0, description: In bytes., x-label: files.size }
