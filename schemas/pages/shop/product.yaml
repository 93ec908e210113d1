# yaml-language-server: $schema=../../page.schema.json
title: product.editor
params: { id: integer, isPackage: boolean }
body:
  - form:
      load: { call: getProduct, with: { id: params.id, isPackage: params.isPackage } }
      call: saveProduct
      reset: true
      sections:
        - title: product.basics
          columns: 4
          fields:
            names: { span: 4 }
            seriesNo: {}
            categoryId: { options: { call: listCategories } }
            package: { help: product.packageHelp }
            minimumQuantity: {}
            supplierNo: {}
            purchasePhone: {}
            isOnSale: {}
            isSpecial: {}
        - fields:
            variants:
              help: product.variantsHelp
              fields:
                names: {}
                price: {}
                pv: { help: { text: product.pvHelp, values: { ratio: data.pvRatio } } }
                openingStock: {}
                isOffered: {}
        - title: product.media
          columns: 2
          fields:
            pictures:
              help: product.picturesHelp
              widget: image
              options: &library
                call: listFiles
                with: { folder: "'products'" }
                search: search
                value: 'option.width ? option.url : null'
              call: { call: uploadImage, with: { folder: "'products'" } }
              settings: { maxSize: 10485760 }
            video:
              widget: file
              options: { <<: *library, value: 'option.width ? null : option.url' }
              call: { call: uploadFile, with: { folder: "'products'" } }
              settings: { maxSize: 20971520, accept: 'video/mp4,video/webm' }
            descriptions: { span: 2, settings: { columns: 2 } }
        - title: product.delivery
          columns: 4
          fields:
            country: { required: true }
            excludedStates: {}
            freightWest: { help: product.freightHelp }
            freightEast: {}
        - title: product.points
          columns: 3
          fields:
            voucherRate: {}
            bundledVoucher: {}
            requiresVoucher: {}
            advertisingRate: {}
            bundledAdvertising: {}
      then: { notify: product.saved, go: /productList }
