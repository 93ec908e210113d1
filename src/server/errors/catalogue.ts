/**
 * Every refusal that is not a rule of the contract, with its HTTP status. A key is both the
 * answer's `error` and the text key of its message. A rule may name one, and then has its status.
 */
export const catalogue = {
  'errors.malformedRequest': 400,
  'errors.malformedBody': 400,
  'errors.bodyNotObject': 400,
  'errors.bodyTooDeep': 400,
  'errors.forbiddenKey': 400,
  'errors.unstorableText': 400,
  'errors.wrongSignature': 400,
  'errors.idempotencyKeyRequired': 400,
  'errors.wrongCredentials': 400,
  'errors.malformedUpload': 400,
  'errors.malformedInput': 400,
  'errors.notSignedIn': 401,
  'errors.sessionExpired': 401,
  'errors.forbidden': 403,
  'errors.notFound': 404,
  'errors.unknownCall': 404,
  'errors.accountSwitched': 409,
  'errors.idempotencyKeyReused': 409,
  'errors.alreadyPending': 409,
  'errors.alreadyDecided': 409,
  'errors.duplicateAccount': 409,
  'errors.fileInUse': 409,
  'errors.changedMeanwhile': 409,
  'errors.originalData': 409,
  'errors.lockedOut': 409,
  'errors.nameTaken': 409,
  'errors.noDraft': 409,
  'errors.pageInMenu': 409,
  'errors.notEmpty': 409,
  'errors.fixedLabels': 409,
  'errors.fixedValues': 409,
  'errors.bodyTooLarge': 413,
  'errors.fileTooLarge': 413,
  'errors.tooManyPixels': 413,
  'errors.storageFull': 413,
  'errors.exportTooLarge': 413,
  'errors.notJson': 415,
  'errors.notMultipart': 415,
  'errors.wrongTransactionPassword': 422,
  'errors.insufficientPoints': 422,
  'errors.oneFile': 422,
  'errors.emptyFile': 422,
  'errors.notAnImage': 422,
  'errors.damagedImage': 422,
  'errors.fileTypeRefused': 422,
  'errors.unknownFile': 422,
  'errors.rangeTooLong': 422,
  'errors.unknownColumn': 422,
  'errors.noColumns': 422,
  'errors.failsCheck': 422,
  'errors.titlesNeeded': 422,
  'errors.wrongGroup': 422,
  'errors.signInLocked': 429,
  'errors.transactionPasswordLocked': 429,
  'errors.exportsBusy': 429,
  'errors.uploadsBusy': 429,
  'errors.placeTaken': 409,
  'errors.memberNoTaken': 409,
  'errors.phoneTaken': 409,
  'errors.idNumberTaken': 409,
  'errors.firstMemberExists': 409,
  'errors.thirdAreaClosed': 422,
  'errors.unknownMember': 422,
  'errors.invalidPhone': 422,
  'errors.internal': 500,
  'errors.unavailable': 503,
} as const;

export type ErrorKey = keyof typeof catalogue;

export function isErrorKey(key: string): key is ErrorKey {
  return Object.hasOwn(catalogue, key);
}

/** The envelope's `code`, where it is not 0. */
export const signedOutCodes: Partial<Record<string, -100 | -200>> = {
  'errors.notSignedIn': -100,
  'errors.sessionExpired': -200,
} satisfies Partial<Record<ErrorKey, -100 | -200>>;
