# yaml-language-server: $schema=../../page.schema.json
title: { text: studio.editorOf, values: { id: params.id } }
params: { id: string }
data:
  stored: { call: getPageDraft, with: { id: params.id } }
  vocabulary: getPageVocabulary
body:
  - text: { text: studio.locked, tone: info, hide: '!stored.isLocked' }
  - text:
      text: { text: studio.misfit, values: { reason: "join(stored.problems, ' ')" } }
      tone: warning
      hide: empty(stored.problems)
  - form:
      call: savePageDraft
      values: stored
      # `base` stays what it was when she began to type, however often `stored` is loaded again.
      with:
        id: stored.id
        revision: 'form.overwrite ? terms.revision : form.base'
      submit: studio.saveDraft
      fields:
        base: { local: integer, widget: hidden, from: stored.revision }
        source:
          widget: pageSource
          help: studio.sourceHelp
          disabled: stored.isLocked
          values: { problems: terms.problems, vocabulary: vocabulary, texts: form.texts }
        texts:
          help: studio.textsHelp
          hide: stored.isLocked
          fields: { key: { span: 2 }, zh-cn: {}, zh-tw: {}, en: {}, ja: {} }
        overwrite:
          local: boolean
          widget: checkbox
          label: studio.overwrite
          help: { text: studio.overwriteHelp, values: { name: terms.changedBy } }
          hide: '!(terms.revision > form.base) || terms.document == stored.document'
      then: { notify: studio.draftSaved }
      actions:
        - label: studio.publish
          icon: send
          hide: stored.isLocked
          disabled: >-
            !stored.hasDraft || !empty(terms.problems)
            || form.source != stored.source || terms.document != stored.document
          dialog:
            body:
              - text: { text: studio.publishHelp, tone: info }
              - custom:
                  name: difference
                  values: { before: stored.liveDocument, after: stored.document }
                  actions:
                    - label: studio.publishNow
                      look: primary
                      call: publishPage
                      with: { id: stored.id, revision: stored.revision }
                      then: { notify: studio.published, close: true }
        - label: studio.history
          hide: stored.isLocked
          go: { to: '/studio/history/:id', with: { id: stored.id } }
        - label: studio.discardDraft
          look: danger
          hide: '!stored.hasDraft || empty(stored.liveDocument)'
          confirm: studio.confirmDiscard
          call: discardPageDraft
          with: { id: stored.id, revision: stored.revision }
      aside:
        - tabs:
            id: view
            panes:
              preview:
                title: studio.preview
                body:
                  - custom: { name: pagePreview, values: { preview: terms.preview } }
              live:
                title: studio.againstLive
                body:
                  - custom:
                      name: difference
                      values: { before: stored.liveDocument, after: terms.document }
              saved:
                title: studio.againstSaved
                body:
                  - custom:
                      name: difference
                      values: { before: stored.document, after: terms.document }
