import { sql, type RawBuilder } from 'kysely';
import type { Model } from '../operations/Handler.ts';

type Topic = Model<'LogTopic'>;

/** An action that is not listed belongs to `other`. */
const ACTIONS: Record<Exclude<Topic, 'other'>, readonly Model<'LogAction'>[]> = {
  signIns: ['signedIn', 'signInFailed', 'signedOut', 'sessionsEnded', 'transactionPasswordFailed'],
  approvals: ['applied', 'approved', 'rejected', 'cancelled'],
  grants: ['pointsGranted', 'grantRequested', 'grantDeclined'],
  money: [
    'pointsTransferred',
    'pointsConverted',
    'payoutBatchCreated',
    'payoutBatchPaid',
    'payoutFailed',
    'collectionAccountAdded',
    'collectionAccountChanged',
    'collectionAccountDeleted',
    'closeStarted',
  ],
  people: [
    'userCreated',
    'memberEdited',
    'levelChanged',
    'memberFrozen',
    'memberUnfrozen',
    'memberMoved',
    'contactSetByStaff',
    'passwordResetByStaff',
    'phoneChanged',
    'emailChanged',
    'secondFactorEnrolled',
    'secondFactorReset',
    'passwordSet',
    'transactionPasswordSet',
    'renamed',
    'identityChanged',
    'importUploaded',
    'importConfirmed',
    'importDiscarded',
    'membersImported',
  ],
  mall: [
    'productSaved',
    'productPutOnSale',
    'productWithdrawn',
    'productDeleted',
    'categorySaved',
    'categoryDeleted',
    'stockAdjusted',
    'orderShipped',
    'shipmentCorrected',
    'trackingAdded',
    'trackingRemoved',
    'shipmentsImported',
    'orderRestocked',
  ],
  settings: [
    'companyChanged',
    'reportThresholdChanged',
    'agreementChanged',
    'staffChanged',
    'roleSaved',
    'roleDeleted',
    'freightChanged',
    'mallSettingsChanged',
    'walletRuleChanged',
    'grantThresholdChanged',
    'currencySaved',
    'currencyDeleted',
    'planDraftSaved',
    'planDraftDiscarded',
    'planPublished',
    'draftSaved',
    'draftDiscarded',
    'pagePublished',
    'pageRolledBack',
    'pageReset',
    'menuChanged',
    'menuReset',
    'dictionaryChanged',
    'clientAdded',
    'clientChanged',
    'clientSecretRenewed',
    'clientDeleted',
  ],
  contact: [
    'bulletinSaved',
    'bulletinPublished',
    'bulletinWithdrawn',
    'bulletinDeleted',
    'feedbackReplied',
    'feedbackClosed',
  ],
  exports: ['exported', 'payoutFileDownloaded', 'backupDownloaded'],
};

/** Whether a row of `log` is of this topic. With none, every row is. */
export function isOfTopic(topic: Topic | undefined): RawBuilder<boolean> {
  if (topic === undefined) return sql`true`;
  if (topic === 'other') return sql`action <> all(${Object.values(ACTIONS).flat()}::text[])`;
  return sql`action = any(${ACTIONS[topic]}::text[])`;
}
