import type { Handlers } from '../../operations/Handler.ts';
import { keepAssets } from '../assets.ts';
import { readEntry } from '../entries.ts';
import { labelIn } from '../overlay/withTexts.ts';
import { beginPageChange } from '../pages/beginPageChange.ts';
import { documentOf, latestOf, liveOf } from '../pages/versionsOf.ts';
import { isStudioPage, textPrefixOf } from '../pages/withPages.ts';
import { stateOf } from '../stateOf.ts';
import { askMocks } from './askMocks.ts';
import { checkDraft } from './checkDraft.ts';
import { vocabularyOf } from './vocabularyOf.ts';

export const editorHandlers = {
  async getPageDraft({ db, publications }, { id }) {
    const entry = await readEntry(db, 'page', id);
    const page = latestOf(publications, id, entry);
    return {
      ...page,
      id,
      document: documentOf(page),
      liveDocument: documentOf(liveOf(publications, id)),
      problems: stateOf(publications, 'page', id).problems,
      hasDraft: entry.draft !== undefined,
      isLocked: isStudioPage(id),
      revision: entry.revision,
    };
  },

  async checkPage(call, { id, source = '', texts = [] }) {
    const { publications, language } = call;
    const { problems, page, assets } = checkDraft(publications, id, { source, texts });
    // The preview imports its validators as scripts, which only a server of ours may give it.
    if (page) await keepAssets(call, assets, publications.live.compiled.assets);

    const { revision, changedBy } = await readEntry(call.db, 'page', id);
    const own = texts.map(
      ({ key = '', ...labels }) => [textPrefixOf(id) + key, labelIn(labels, language)] as const,
    );
    return {
      ...{ problems, revision, changedBy },
      preview: page ? { page: JSON.stringify(page), texts: Object.fromEntries(own) } : null,
      document: documentOf({ source, texts }),
    };
  },

  async savePageDraft(call, { id, revision, source, texts = [] }) {
    const { change } = await beginPageChange(call, { id, revision });
    await change.draft(id, { source, texts });
    return change.finish('draftSaved', id);
  },

  getPageVocabulary: vocabularyOf,
  mockCall: askMocks,
} satisfies Partial<Handlers>;
