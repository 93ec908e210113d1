import { centerFlow } from '../centers/flow.ts';
import { refundFlow } from '../orders/refunds/refundFlow.ts';
import { upgradeFlow } from '../packages/upgradeFlow.ts';
import { remittanceFlow } from '../wallet/remittances/flow.ts';
import { withdrawalFlow } from '../wallet/withdrawals/flow.ts';
import type { Flow } from './Flow.ts';

/** Every kind of application. The inbox decides whatever is listed here. */
export const flows: readonly Flow[] = [
  centerFlow,
  refundFlow,
  upgradeFlow,
  withdrawalFlow,
  remittanceFlow,
];
