# yaml-language-server: $schema=../../page.schema.json
title: gallery.display.actions.title
permission: common.demo
body:
  - text: gallery.display.actions.intro

  - actions:
      showSource: true
      title: gallery.display.actions.overlays
      actions:
        - label: gallery.display.actions.dialog
          look: primary
          dialog:
            body:
              - detail:
                  call: getDemoVersion
                  actions:
                    - label: ui.confirm
                      close: true
          then: { notify: ui.done }
        - label: gallery.display.actions.drawer
          drawer:
            body:
              - detail:
                  call: getDemoProduct
                  with: { id: 5 }
                  columns: 1
        - label: gallery.display.actions.confirm
          confirm: gallery.display.actions.question
          notify: ui.done

  - actions:
      showSource: true
      title: gallery.display.actions.calls
      actions:
        - label: gallery.display.actions.get
          call: getDemoVersion
          then:
            notify:
              text: gallery.display.actions.version
              values: { version: result.version }
        - label: gallery.display.actions.post
          call: postDemo
          with: { name: "'Rattan'" }
          then: &echo
            notify:
              text: gallery.display.actions.echo
              values: { method: result.method }
        - label: gallery.display.actions.put
          call: putDemo
          then: *echo
        - label: gallery.display.actions.patch
          call: patchDemo
          then: *echo
        - label: gallery.display.actions.delete
          look: danger
          call: deleteDemo
          with: { id: 1 }
          then: *echo

  - detail:
      showSource: true
      title: gallery.display.actions.others
      call: getDemoVersion
      actions:
        - label: gallery.display.actions.refresh
          icon: refresh
          refresh: true
        - label: ui.copy
          icon: copy
          copy: data.version
        - label: gallery.display.actions.download
          icon: download
          download: downloadDemoPrices
        - label: gallery.display.actions.go
          look: link
          go: /gallery/charts
        - label: ui.back
          look: link
          back: true

  - text:
      showSource: true
      title: gallery.display.actions.audience
      text: gallery.display.actions.audienceNote
      actions:
        - label: gallery.display.actions.onePermission
          permission: admin.log.read
          notify: ui.done
        - label: gallery.display.actions.anyPermission
          permission: [admin.log.read, wallet.read]
          notify: ui.done
        - label: gallery.display.actions.role
          role: member
          notify: ui.done
        - label: gallery.display.actions.onPc
          disabled: device.platform != 'pc'
          notify: ui.done

  - text:
      showSource: true
      title: gallery.display.actions.refusal
      text: gallery.display.actions.refusalNote
      actions:
        - label: gallery.display.actions.allowed
          call: getDemoStatus
          notify: ui.done
        - label: demo.fields.forbidden
          call: getDemoStatus
          with: { X-Demo-Forbidden: true }
          notify: ui.done
