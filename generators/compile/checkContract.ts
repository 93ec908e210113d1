import type { Schema } from '../../src/contract/schema.ts';
import type { ContractOperation } from '../contract/Contract.ts';
import { checkExtensions } from './checkExtensions.ts';
import { compileNames } from './compileGuard.ts';
import type { Cursor } from './Cursor.ts';
import { carry, findTerms, termsShapes } from './operations.ts';
import { propertiesOf } from './shapes.ts';

/** Checks what a contract says in Rattan's own `x-` keywords, used by a page or not. */
export function checkContract(cursor: Cursor): void {
  const answersSeen = new Set<Schema>();
  for (const operation of cursor.project.contract.operations.values()) {
    const shapes = { form: operation.input, ...termsShapes(cursor.compilation, operation) };
    checkOperation(cursor, operation);
    checkExtensions(operation.input, (landmark) => cursor.inContract(landmark).readingOnly(shapes));

    // An answer may share a schema with some request, whose expressions mean nothing here.
    const anything = { form: {}, terms: {}, parent: {} };
    const answer = operation.answers[operation.successStatus]?.schema ?? {};
    checkExtensions(
      answer,
      (landmark) => cursor.inContract(landmark).readingOnly(anything),
      answersSeen,
    );
  }
}

function checkOperation(outer: Cursor, operation: ContractOperation): void {
  const { id, permission, feature } = operation;
  const { contract, settings } = outer.project;
  const cursor = outer.inContract(id);
  compileNames(outer.inContract(permission ?? id), 'permission', permission, contract.permissions);
  compileNames(outer.inContract(feature ?? id), 'feature', feature, settings.features);

  const terms = findTerms(cursor, operation);
  for (const name of terms?.input.required ?? []) {
    if (!propertiesOf(operation.input).has(name)) {
      cursor.report(`The terms of ${id} need "${name}", which is not among its inputs.`);
    }
  }
  if (operation.review !== undefined) carry(cursor, operation);
  if (operation.isReceipt && (operation.review ?? operation.idempotencyHeader) !== undefined) {
    cursor.report(`${id} has a review or an idempotency key, so it cannot be an "x-receipt".`);
  }

  if (!contract.isOwn) return;
  if (operation.isPublic === (permission !== undefined)) {
    cursor.report(`${id} needs either an "x-permission" or "security: []".`);
  }
  if (operation.idempotencyHeader !== undefined && operation.review === undefined) {
    cursor.report(`${id} takes an idempotency key, so it needs an "x-review".`);
  }
}
